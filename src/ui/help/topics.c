/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/help/topics.h"

#include <glib/gi18n.h>

#include "variants/catalogue.h"

const HxTopic hx_topics[] = {
    {.title = N_("The goal"),
     .text = N_(
         "Be the first to reach the target, usually 10 points, on your own turn. A settlement is worth 1 point and a city 2. Awards and point cards add more."),
     .pictures = "piece-settlement:red piece-city:red victory"},
    {.title = N_("The land"),
     .text = N_("Five kinds of land each yield a resource. The desert yields nothing."),
     .diagram = "land",
     .list = HX_LIST_TERRAINS},
    {.title = N_("Starting out"),
     .text = N_(
         "Everyone places a settlement and a road, then another of each in reverse order. The second settlement earns a card from each hex around it."),
     .diagram = "start"},
    {.title = N_("Rolling the dice"),
     .text = N_(
         "A turn begins with a roll. Hexes with that number pay everyone at their corners: 1 card for a settlement, 2 for a city. The more dots a number has, the more often it comes up."),
     .diagram = "production"},
    {.title = N_("Building"),
     .text = N_(
         "After the roll, trade and build as much as you like. Roads join your own roads or buildings. A settlement needs your road, and no building on the next corners. A city replaces your settlement."),
     .pictures = "piece-road:red piece-settlement:red piece-city:red",
     .list = HX_LIST_COSTS},
    {.title = N_("Trading"),
     .text = N_(
         "Offer other players any exchange, or give the bank 4 alike for 1 card. With a building at a port you give 3 alike, or only 2 of the resource that the port shows."),
     .pictures = "action-trade port-any port-wool"},
    {.title = N_("The robber"),
     .text = N_(
         "On a 7, anyone with more than 7 cards discards half. The player on turn then moves the robber and steals a card from someone with a building there. The robber’s hex yields nothing."),
     .pictures = "action-roll robber"},
    {.title = N_("Development cards"),
     .text = N_("You may play one a turn, even before the roll, but not on the turn you bought it."),
     .pictures = "card-back-development card-knight",
     .list = HX_LIST_CARDS},
    {.title = N_("Awards"),
     .text = N_(
         "The longest route of at least 5 pieces and the largest army of at least 3 played knights are each worth 2 points, until someone has more. Another clan’s building cuts a route."),
     .pictures = "award-longest-route award-largest-army"},

    {&hx_mechanic_coalitions, N_("Two clans each"),
     N_("You run a left and a right clan, and win the moment that both reach the target. Each has its own cards, ports and roads. Resource cards lie face up."),
     .pictures = "piece-settlement:red piece-settlement:orange"},
    {&hx_mechanic_coalitions, N_("Five stages"),
     N_("Roll, swap, trade, desertion, construction: both clans go through these together. A move of a later stage closes the earlier ones. Each clan may play one development card at any stage."),
     .pictures = "action-roll action-swap action-bank action-abandon piece-city:red"},
    {&hx_mechanic_coalitions, N_("Swap and trade"),
     N_("Once a turn, your two clans may swap one card for one. All other trade is with the bank and the ports, never between clans."),
     .pictures = "resource-ore action-swap resource-wool"},
    {&hx_mechanic_coalitions, N_("Making room"),
     N_("Desertion removes your own buildings, and roads with a loose end, without refund. Use it when your stronger clan stands in the way of the weaker one."),
     .diagram = "desertion", .badges = "a1.n:action-abandon"},
    {&hx_mechanic_coalitions, N_("The robber"),
     N_("On a 7 you may rob any clan at the hex, even your own, and then choose which of your clans keeps the card. A knight steals for the clan that played it."),
     .pictures = "clan:red robber clan:orange"},
    {&hx_mechanic_coalitions, N_("Awards"),
     N_("An award gives 1 point to each of your clans, whichever of them holds it."),
     .pictures = "clan:red award-longest-route clan:orange"},

    {&hx_mechanic_ships, NULL,
     N_("A ship costs 1 lumber and 1 wool, and works like a road on the sea or along a coast. Roads and ships join only at your own building."),
     .diagram = "ships"},
    {&hx_mechanic_ships, N_("Moving a ship"),
     N_("Once a turn, you may move a ship from the open end of a line to anywhere you could build one. A new ship must wait a turn, and a line between two of your buildings stays put."),
     .diagram = "open-ship", .badges = "a2.ne:action-move"},
    {&hx_mechanic_ships, N_("The pirate"),
     N_("You may move the pirate instead of the robber, and steal from someone with a ship at that sea hex. No ship is built or moved there while the pirate stays."),
     .pictures = "pirate piece-ship:blue"},
    {&hx_mechanic_ships, N_("Gold"),
     N_("A gold hex pays resources of your choice: 1 for a settlement, 2 for a city."),
     .pictures = "terrain-gold-1 resource-any"},
    {&hx_mechanic_island_bonus, NULL,
     N_("Your first settlement on each island other than your home earns 2 extra points, no matter who came first. They are never lost."),
     .pictures = "piece-settlement:red marker-bonus"},

    {&hx_mechanic_home_islands, NULL,
     N_("Each clan lays out the tiles and numbers of its own island and places both starting settlements there. Everyone begins with one card of each resource."),
     .pictures = "terrain-hills-1 terrain-pasture-1 terrain-fields-1"},
    {&hx_mechanic_port_choice, NULL,
     N_("With your first settlement on a foreign island, you may place one of the spare ports on the coast beside it."),
     .pictures = "port-ore port-grain port-any"},
    {&hx_mechanic_oasis, NULL,
     N_("Whoever builds a settlement or a city at a desert moves the spare number there and names a resource. That desert yields it for everyone, until the next builder at a desert chooses anew."),
     .diagram = "oasis"},
    {&hx_mechanic_hidden_tiles, NULL,
     N_("A hidden hex turns over when a road, ship or settlement reaches one of its corners, and pays the finder one card."),
     .pictures = "piece-ship:red terrain-hidden-1"},
    {&hx_mechanic_numberless, NULL,
     N_("The first clan to reach a hex without a number picks one for it from those that are left."),
     .pictures = "disc-5 disc-8 disc-10"},
    {0},
};

const HxChapter hx_chapters[] = {
    {N_("The Basics"), "piece-settlement", "scenario-classic",
     N_("New to the game? Gather resources, trade them, and build your clan’s settlements across the island."),
     .kind = HX_CHAPTER_BASICS},
    {N_("Coalitions"), "action-swap", "scenario-coalitions",
     /* Translators: the title and the authors' names stay as they are. */
     N_("“The Coalitions of Catan”, by Stephen Pasteris and Marianna Pasteris, is for two or three players. It changes the basics as follows."),
     .mechanics = {&hx_mechanic_coalitions}},
    {N_("At Sea"), "piece-ship", "scenario-outer-isles",
     N_("These rules join the basics on maps with several islands."),
     .mechanics = {&hx_mechanic_ships, &hx_mechanic_island_bonus}},
    {N_("The Five Islands"), "marker-oasis", "scenario-five-islands",
     N_("In this variant by RoAndVic, you sail from your own island to the rich centre and race to 14 points. It adds these rules to those at sea. The map is reconstructed from the author’s description."),
     .mechanics = {&hx_mechanic_home_islands, &hx_mechanic_island_bonus, &hx_mechanic_port_choice,
                   &hx_mechanic_oasis, &hx_mechanic_hidden_tiles, &hx_mechanic_numberless}},
    {N_("House Rules"), "award-largest-flock", "scenario-custom",
     N_("Switch on any of these when you set up a game."), .kind = HX_CHAPTER_OTHERS},
    {0},
};
