// Points, polygons and graphs, which a sentence often does not name.
#include "hunt/grammar/phrasings.h"

namespace tckit::grammar {

// clang-format off
constexpr Phrasing figure_rows[] = {
    // (points NOUN HOLDERS) and (edges HOLDERS) find the parameters that are meant.
    {"clause", "<_no-two> <_given>? <noun> <source>? <_at> same <_spot> | <_no-two> <_given>? <noun> <source>? coincide | all/each? <_given>? <noun> <source>? <_at> a? distinct <_spot>", "(is (points $1 $2) distinct)", "No two wells are at the same location"},
    {"clause", "<_spot> of all? <noun> <source>? be all? distinct", "(is (points $1 $2) distinct)", "The positions of all wells are distinct"},
    {"clause", "<_no-two> <_given>? <_spot> <source>? be same/equal | all/each? <_given>? <_spot> <source>? be all? distinct | <_there-be> no duplicate <_spot> <source>? | no <_spot> appear <_twice> <source>?", "(is (points absent $1) distinct)", "All points are distinct"},
    {"clause", "no three/3 of? <_given>? <noun> <source>? <_in-line>", "(is (points $1 $2) general-position)", "No three points are collinear"},
    {"clause", "<_no-two> <_noun> contain/share same <name> -? coordinate", "(is (all-of $1) distinct)", "No two wells have the same x-coordinate"},
    {"clause", "no/none <_given>? of? <noun> <source>? <_at>? <place>", "(is (points $1 $2) (!= $3))", "No well is at the origin"},
    {"place", "origin [( 0 , 0 )]", "(tuple (list 0 0))", "No well is at the origin"},
    {"place", "<_spot>? ( <sum> , <sum> )", "(tuple (list $1 $2))", "No well is at (1, 2)"},
    {"at", "be/lie/stand/start? located/placed/positioned? at/in/on/with | be/occupy/contain/share/represent", "", "No two wells occupy the same square"},
    {"clause", "<_no-two> of? <_things> <source>? <contact> | none of <_things> <source>? <contact>", "($2 $1)", "No two tents overlap"},
    {"things", "<_noun> | <things> of <_noun>", "", "No two tents overlap"},
    {"contact", "overlap [each other] -> may-touch | [overlap or] touch [or overlap] [each other] -> apart", listed, "No two tents ~"},
    {"state", "same <_spot> as <ref>", "(= $1)", "(n, k) is not the same cell as (1, 2)"},
    {"given", "of? given/input", "", "No two of the given wells coincide"},
    {"spot", "<spot> on board/grid/map/plane | point/location/position/coordinate/place/spot/cell/square | pair of coordinate", "", "All points are distinct"},
    {"in-line", "be collinear/colinear | be/lie on/in a/same/one single/straight/common? line", "", "No three points are collinear"},

    {"clause", "<_given>? polygon/point/vertex <source>? <polygon-verbs> | <holders> [, taken in order ,] <polygon-verbs>", "(is (points absent $1) $2)", "The polygon is convex"},
    {"polygon-verbs", "be/form/represent [vertex of] <polygon> | be <polygon-kind> | be? given? in <way-round> order | be given <way-round>", "$1", "The polygon is convex"},
    {"polygon-verbs", "represent a <way-round> traversal of vertex in/of <polygon>", "(and $2 $1)", "x and y describe a clockwise traversal of the vertices of a convex polygon"},
    {"polygon-verbs", "contain a? nonzero/positive area | not [touch or] intersect [or touch] itself | not be? self - intersect/intersecting", "simple-polygon", "The polygon does not intersect itself"},
    {"polygon-verbs", "<polygon-verbs> ,? and? <polygon-verbs>", "(and $1 $2)", "The polygon is convex and is given in clockwise order"},
    {"polygon", "a <polygon-kind> polygon", "$1", "The points form a simple polygon"},
    {"polygon-kind", "simple -> simple-polygon | convex -> convex-polygon | strictly convex -> strictly-convex-polygon", listed, "The polygon is ~"},
    {"way-round", "clockwise -> clockwise | counterclockwise -> counterclockwise | either? clockwise or counterclockwise -> simple-polygon", listed, "The vertices are in ~ order"},

    {"clause", "<_graph> <source>? <graph-verbs> | both? <holders> together/each? <graph-verbs>", "(is (edges $1) $2)", "U and V describe a tree"},
    {"clause", "<of-edges>", "(is (edges absent) $1)", "There are no cycles in the graph"},
    {"of-edges", "<_there-be> no <flaws> [in <_graph>]", "$1", "There are no cycles in the graph"},
    {"of-edges", "<_no-two> <_link-word> connect/join same pair/two of? <_site> | <_there-be> at most one <_link-word> between/connecting <_two-sites> | for <_two-sites> ,? <_there-be> at most one <_link-word> connecting/between it", "distinct-unordered", "No two roads connect the same pair of cities"},
    {"of-edges", "<_two-sites> be directly? connected by at most one <_link-word> | <_no-two> <_site> be directly? connected by greater than one <_link-word>", "distinct-unordered", "Each pair of cities is connected by at most one road"},
    {"of-edges", "no <_link-word> connect/join a <_site> to/with itself", "no-loops", "No road connects a city to itself"},
    {"of-edges", "it be possible to travel/get/go/walk/move/drive/reach from? any/each <_site> to/from any/each other <_site>? [using <_link-word>]", "connected", "It is possible to get from any city to any other city"},
    {"of-edges", "each/all <_site> be reachable from any/each other <_site>? | each/all <_site> be reachable from <_site> 0/1 | all <_site> be connected | <_there-be> a path between <_two-sites>", "connected", "Each city is reachable from city 0"},
    {"of-edges", "<_there-be> exactly one simple? path between <_two-sites>", "tree", "There is exactly one path between any two cities"},
    {"graph-verbs", "be/form/represent [a graph which/that be] <graph-kind> | <_lack> a? <flaws> | <graph-verbs> ,? <_as-above>", "$1", "The graph is connected"},
    {"graph-verbs", "<graph-verbs> ,? and <graph-verbs>", "(and $1 $2)", "The graph is connected and has no cycles"},
    {"flaws", "cycle -> acyclic | self? -? loop -> no-loops", listed, "The graph has no ~"},
    {"flaws", "duplicate/multiple/parallel <_link-word>", "distinct-unordered", "There are no duplicate roads"},
    {"flaws", "<flaws> ,? or/and/nor no? <flaws>", "(and $1 $2)", "The graph has no self-loops or multiple edges"},
    {"graph-kind", "a valid? connected? undirected/unrooted? tree -> tree | a forest -> forest | a? connected undirected? graph? -> connected | "
                   "a? acyclic graph? -> acyclic | a directed acyclic graph -> dag | a dag -> dag | "
                   "a? simple undirected? graph? -> (and no-loops distinct-unordered)", listed, "The graph is ~"},
    {"graph", "given/resulting/undirected/input/road? graph/network | given? <_link-word> | input", "", "The graph is connected"},
    {"link-word", "edge/road/bridge/street/pipe/cable/tunnel/corridor/link/connection/flight/highway | <_word> road/path/line | direct <_link-word>", "", "No road connects a city to itself"},
    {"two-sites", "<_any-two> distinct? <_site>", "", "There is a path between any two cities"},
    {"site", "vertex/city/point | <_word>", "", "No road connects a city to itself"},
};
// clang-format on

const std::span<const Phrasing> figure_phrasings = figure_rows;

}  // namespace tckit::grammar
