# Each folder is a static library that may use only folders above it.
# tests/check-layers.py holds the includes to the dependencies that each one declares.
subdir('board')
subdir('rules')
subdir('variants')
subdir('record')
subdir('setup')
subdir('bots')
subdir('words')
subdir('render')
subdir('model')
subdir('cli')
subdir('ui')
