/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The words of the language, each with its label in an editor and its share of a description. */
#include "house/program.h"

#include <glib/gi18n.h>

// clang-format off
const HxMomentWords hx_moment_words[HX_N_MOMENTS] = {
    [HX_MOMENT_ACTION] = {"action", N_("Whenever you may build"), N_("You can do this whenever you may build.")},
    [HX_MOMENT_START] = {"start", N_("When set-up is over"), N_("This happens when set-up is over.")},
    [HX_MOMENT_TURN] = {"turn", N_("When your turn begins"), N_("This happens when your turn begins.")},
    [HX_MOMENT_ROLLED] = {"rolled", N_("When you have rolled"), N_("This happens when you have rolled, before anything follows from the roll.")},
    [HX_MOMENT_PRODUCED] = {"produced", N_("After anyone’s roll"), N_("This happens after anyone’s roll has been played out.")},
    [HX_MOMENT_BUILT_ROAD] = {"built road", N_("When you build a road"), N_("This happens when you build a road.")},
    [HX_MOMENT_BUILT_SHIP] = {"built ship", N_("When you build a ship"), N_("This happens when you build a ship.")},
    [HX_MOMENT_BUILT_SETTLEMENT] = {"built settlement", N_("When you build a settlement"), N_("This happens when you build a settlement.")},
    [HX_MOMENT_BUILT_CITY] = {"built city", N_("When you build a city"), N_("This happens when you build a city.")},
    [HX_MOMENT_BOUGHT] = {"bought", N_("When you buy a development card"), N_("This happens when you buy a development card.")},
    [HX_MOMENT_ROBBER] = {"robber", N_("When you move the robber"), N_("This happens when you have moved the robber to a hex, before you steal.")},
    [HX_MOMENT_ROBBED] = {"robbed", N_("When you are robbed"), N_("This happens when you are robbed.")},
    [HX_MOMENT_TRADED] = {"traded", N_("When you trade with a player"), N_("This happens when you trade with another player.")},
};

const HxChoice hx_choices[] = {
    {"resource", N_("A resource"), N_("Choose a resource."), HX_THING_RESOURCE, HX_WHOSE_ANY},
    {"number", N_("A number from 2 to 12"), N_("Choose a number from 2 to 12."), HX_THING_NUMBER, HX_WHOSE_ANY},
    {"rival", N_("A rival"), N_("Choose a rival."), HX_THING_RIVAL, HX_WHOSE_ANY},
    {"hex", N_("A land hex"), N_("Choose a land hex."), HX_THING_HEX, HX_WHOSE_ANY},
    {"own hex", N_("A hex at one of your buildings"), N_("Choose a hex at one of your buildings."), HX_THING_HEX, HX_WHOSE_OWN},
    {"own coast", N_("A coast at one of your buildings"), N_("Choose a coast at one of your buildings, clear of ports."), HX_THING_COAST, HX_WHOSE_OWN},
    {"own settlement", N_("One of your settlements"), N_("Choose one of your settlements."), HX_THING_SETTLEMENT, HX_WHOSE_OWN},
    {"own city", N_("One of your cities"), N_("Choose one of your cities."), HX_THING_CITY, HX_WHOSE_OWN},
    {"own building", N_("One of your buildings"), N_("Choose one of your buildings."), HX_THING_BUILDING, HX_WHOSE_OWN},
    {"own road", N_("One of your roads"), N_("Choose one of your roads."), HX_THING_ROAD, HX_WHOSE_OWN},
    {"own ship", N_("One of your ships"), N_("Choose one of your ships."), HX_THING_SHIP, HX_WHOSE_OWN},
    {"own open road", N_("One of your roads with an open end"), N_("Choose one of your roads with an open end."), HX_THING_OPEN_ROAD, HX_WHOSE_OWN},
    {"rival settlement", N_("A rival’s settlement"), N_("Choose a rival’s settlement."), HX_THING_SETTLEMENT, HX_WHOSE_RIVAL},
    {"rival city", N_("A rival’s city"), N_("Choose a rival’s city."), HX_THING_CITY, HX_WHOSE_RIVAL},
    {"rival building", N_("A rival’s building"), N_("Choose a rival’s building."), HX_THING_BUILDING, HX_WHOSE_RIVAL},
    {"rival road", N_("A rival’s road"), N_("Choose a rival’s road."), HX_THING_ROAD, HX_WHOSE_RIVAL},
    {"rival ship", N_("A rival’s ship"), N_("Choose a rival’s ship."), HX_THING_SHIP, HX_WHOSE_RIVAL},
    {"rival open road", N_("A rival’s road with an open end"), N_("Choose a rival’s road with an open end."), HX_THING_OPEN_ROAD, HX_WHOSE_RIVAL},
    {0},
};

/* Translators: the phrases in lower case stand for a number in a sentence about a house rule, as in "It applies
 * only if the roll is 7." {clan} is a phrase such as "the leader". */
const HxMeasureWords hx_measure_words[HX_N_MEASURES] = {
    [HX_MEASURE_ROLL] = {"roll", N_("The roll"), N_("the roll"), NULL},
    [HX_MEASURE_DOUBLES] = {"doubles", N_("Doubles (1 or 0)"), N_("the count of doubles (1 or 0)"), NULL},
    [HX_MEASURE_ROUND] = {"round", N_("The round"), N_("the number of the round"), NULL},
    [HX_MEASURE_POINTS] = {"points", N_("Open points"), N_("your open score"), N_("the open score of {clan}")},
    [HX_MEASURE_BEHIND] = {"behind", N_("Points behind the best"), N_("your gap to the best score"), N_("the gap from {clan} to the best score")},
    [HX_MEASURE_ON_TURN] = {"on-turn", N_("On turn (1 or 0)"), N_("your being on turn (1 or 0)"), N_("{clan} being on turn (1 or 0)")},
    [HX_MEASURE_RECEIVED] = {"received", N_("Cards from this roll"), N_("the number of cards that the roll paid you"), N_("the number of cards that the roll paid {clan}")},
    [HX_MEASURE_CARDS] = {"cards", N_("Resource cards"), N_("the number of your resource cards"), N_("the number of resource cards of {clan}")},
    [HX_MEASURE_SETTLEMENTS] = {"settlements", N_("Settlements"), N_("the number of your settlements"), N_("the number of settlements of {clan}")},
    [HX_MEASURE_CITIES] = {"cities", N_("Cities"), N_("the number of your cities"), N_("the number of cities of {clan}")},
    [HX_MEASURE_BUILDINGS] = {"buildings", N_("Buildings"), N_("the number of your buildings"), N_("the number of buildings of {clan}")},
    [HX_MEASURE_ROADS] = {"roads", N_("Roads"), N_("the number of your roads"), N_("the number of roads of {clan}")},
    [HX_MEASURE_SHIPS] = {"ships", N_("Ships"), N_("the number of your ships"), N_("the number of ships of {clan}")},
    [HX_MEASURE_ROUTE] = {"route", N_("Length of the longest route"), N_("the length of your longest route"), N_("the length of the longest route of {clan}")},
    [HX_MEASURE_KNIGHTS] = {"knights", N_("Played knights"), N_("the number of your played knights"), N_("the number of played knights of {clan}")},
    [HX_MEASURE_HARBOURS] = {"harbours", N_("Harbour score (1 for a settlement on a port, 2 for a city)"), N_("your harbour score"), N_("the harbour score of {clan}")},
    [HX_MEASURE_TOKENS] = {"tokens", N_("Tokens"), N_("the number of your tokens"), N_("the number of tokens of {clan}")},
};

/* Translators: what a house rule does. {things} is a count such as "2 ore", "1 card" or "3 tokens"; {who} and
 * {clan} are phrases such as "each rival" or "you"; {place} is one such as "the chosen hex". */
const HxDeedWords hx_deed_words[HX_N_DEEDS] = {
    [HX_DEED_GAIN] = {"gain", N_("Gain cards"), N_("Take {things} from the bank."), N_("{who} takes {things} from the bank.")},
    [HX_DEED_TAKE] = {"take", N_("Pick cards from the bank"), N_("Pick {things} from the bank."), N_("{who} picks {things} from the bank.")},
    [HX_DEED_LOSE] = {"lose", N_("Lose cards"), N_("Return {things} to the bank."), N_("{who} returns {things} to the bank.")},
    [HX_DEED_DISCARD] = {"discard", N_("Discard cards of choice"), N_("Discard {things}."), N_("{who} discards {things}.")},
    [HX_DEED_STEAL] = {"steal", N_("Steal cards"), N_("Steal {things} from {clan}."), N_("{who} steals {things} from {clan}.")},
    [HX_DEED_GIVE] = {"give", N_("Give cards"), N_("Give {things} to {clan}."), N_("{who} gives {things} to {clan}.")},
    [HX_DEED_DRAW] = {"draw", N_("Draw a development card"), N_("Draw a development card."), N_("{who} draws a development card.")},
    [HX_DEED_BUILD_ROAD] = {"build road", N_("Build a free road"), N_("Build a free road."), N_("{who} builds a free road.")},
    [HX_DEED_BUILD_SHIP] = {"build ship", N_("Build a free ship"), N_("Build a free ship."), N_("{who} builds a free ship.")},
    [HX_DEED_BUILD_SETTLEMENT] = {"build settlement", N_("Build a free settlement"), N_("Build a free settlement."), N_("{who} builds a free settlement.")},
    [HX_DEED_BUILD_CITY] = {"build city", N_("Build a free city"), N_("Build a free city."), N_("{who} builds a free city.")},
    [HX_DEED_ROBBER] = {"robber", N_("Move the robber"), N_("Move the robber and steal a card."), N_("{who} moves the robber and steals a card.")},
    [HX_DEED_BANISH] = {"banish", N_("Banish the robber"), N_("The robber leaves the map."), NULL},
    [HX_DEED_REMOVE] = {"remove", N_("Remove a piece"), N_("Remove {place}."), NULL},
    [HX_DEED_REDUCE] = {"reduce", N_("Reduce a building"), N_("Reduce {place}: a city becomes a settlement, and a settlement goes."), NULL},
    [HX_DEED_SWAP] = {"swap", N_("Swap two discs"), N_("Swap the discs of {place} and {other}."), NULL},
    [HX_DEED_TURN] = {"turn", N_("Change a hex’s terrain"), N_("Turn {place} into {terrain}."), NULL},
    [HX_DEED_PORT] = {"port", N_("Open a port"), N_("Open a 2:1 port for {resource} on {place}."), NULL},
    [HX_DEED_PRODUCE] = {"produce", N_("Make hexes produce"), N_("Every hex whose number is {amount} produces."), NULL},
    [HX_DEED_ADD] = {"add", N_("Earn tokens"), N_("Earn {things}."), N_("{who} earns {things}.")},
    [HX_DEED_SUBTRACT] = {"subtract", N_("Lose tokens"), N_("Lose {things}."), N_("{who} loses {things}.")},
    [HX_DEED_SET] = {"set", N_("Set the tokens"), N_("Your tokens are set to {amount}."), N_("The tokens of {who} are set to {amount}.")},
    [HX_DEED_REROLL] = {"reroll", N_("Roll again"), N_("The dice are rolled again."), NULL},
    [HX_DEED_SKIP_PRODUCTION] = {"skip production", N_("Skip production"), N_("This roll produces nothing."), NULL},
    [HX_DEED_SKIP_DISCARDS] = {"skip discards", N_("Skip the discards"), N_("Nobody discards for this roll."), NULL},
    [HX_DEED_SKIP_ROBBER] = {"skip robber", N_("Skip the robber"), N_("This roll does not move the robber."), NULL},
    [HX_DEED_SKIP_THEFT] = {"skip theft", N_("Skip the theft"), N_("Nobody is robbed there."), NULL},
    [HX_DEED_GAIN_AT] = {NULL, NULL, N_("Take {things} of each resource that grows at {place}."), N_("{who} takes {things} of each resource that grows at {place}.")},
    [HX_DEED_PRODUCE_AT] = {NULL, NULL, N_("Make {place} produce for everyone there."), NULL},
};
// clang-format on

HxThing hx_part_get_thing(const HxPart *part, HxReference reference)
{
    static const guint8 here[HX_N_MOMENTS] = {
        [HX_MOMENT_BUILT_ROAD] = HX_THING_ROAD,
        [HX_MOMENT_BUILT_SHIP] = HX_THING_SHIP,
        [HX_MOMENT_BUILT_SETTLEMENT] = HX_THING_SETTLEMENT,
        [HX_MOMENT_BUILT_CITY] = HX_THING_CITY,
        [HX_MOMENT_ROBBER] = HX_THING_HEX,
    };

    if (reference == HX_HERE)
        return here[part->when];
    return reference < part->n_choices ? part->choices[reference]->thing : HX_THING_NONE;
}

/* All pieces go by one noun. */
static HxThing get_noun(const HxPart *part, HxReference reference)
{
    return MIN(hx_part_get_thing(part, reference), HX_THING_SETTLEMENT);
}

/* 0 for the only one of its noun, 1 for the first of two, 2 for the second. */
static guint get_form(const HxPart *part, HxReference reference)
{
    return get_noun(part, HX_FIRST) == get_noun(part, HX_SECOND) ? 1 + reference : 0;
}

const char *hx_part_name_reference(const HxPart *part, HxReference reference)
{
    static const char *const nouns[][3] = {
        [HX_THING_NONE] = {"", "", ""},
        [HX_THING_RESOURCE] = {N_("the chosen resource"), N_("the first resource"),
                               N_("the second resource")},
        [HX_THING_NUMBER] = {N_("the chosen number"), N_("the first number"), N_("the second number")},
        [HX_THING_RIVAL] = {N_("the chosen rival"), N_("the first rival"), N_("the second rival")},
        [HX_THING_HEX] = {N_("the chosen hex"), N_("the first hex"), N_("the second hex")},
        [HX_THING_COAST] = {N_("the chosen coast"), N_("the first coast"), N_("the second coast")},
        [HX_THING_SETTLEMENT] = {N_("the chosen piece"), N_("the first piece"), N_("the second piece")},
    };

    if (reference == HX_HERE)
        return part->when == HX_MOMENT_ROBBER ? N_("the robber’s hex") : N_("the new piece");
    return nouns[get_noun(part, reference)][get_form(part, reference)];
}

const char *hx_part_name_clan(const HxPart *part, HxWho who)
{
    static const char *const owners[] = {N_("the owner of the chosen piece"),
                                         N_("the owner of the first piece"),
                                         N_("the owner of the second piece")};

    switch (who) {
    case HX_WHO_FIRST:
    case HX_WHO_SECOND:
        return get_noun(part, (HxReference) who) == HX_THING_RIVAL
                   ? hx_part_name_reference(part, (HxReference) who)
                   : owners[get_form(part, (HxReference) who)];
    case HX_WHO_HERE:
        return N_("the builder");
    case HX_WHO_OTHER:
        return part->when == HX_MOMENT_ROBBED ? N_("the thief") : N_("the trading partner");
    case HX_WHO_LEADER:
        return N_("the leader");
    case HX_WHO_RIVALS:
        return N_("each rival");
    case HX_WHO_EVERYONE:
        return N_("each clan");
    default:
        /* Translators: the player who uses a house rule, as {clan} in "{who} gives {things} to {clan}."
         * and the like. It is not inflected, so a noun such as "your clan" may fit better than a pronoun. */
        return N_("you");
    }
}
