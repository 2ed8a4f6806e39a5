// Points, polygons and graphs, which a sentence often does not name.
#include "grammar/wordings.h"

namespace tckit::grammar {

// clang-format off
constexpr Wording figure_rows[] = {
    // (points NOUN HOLDERS) and (edges HOLDERS) find the parameters that are meant.
    {"clause", "<_no-two> <_given>? <noun> <source>? <_coincide> | <_there-be> no two <noun> <source>? at/in/on/with same <_spot>", "(is (points $1 $2) distinct)"},
    {"clause", "all/each? <_given>? <noun> <source>? <_stand-apart>", "(is (points $1 $2) distinct)"},
    {"clause", "<_spot> of all? <noun> be all? distinct", "(is (points $1 absent) distinct)"},
    {"clause", "<_no-two> <_given>? <_spot> <source>? be same/equal | all/each? <_given>? <_spot> <source>? be all? distinct", "(is (points absent $1) distinct)"},
    {"clause", "<_there-be> no duplicate <_spot> | no <_spot> appear <_twice>", "(is (points absent absent) distinct)"},
    {"clause", "no three/3 of? <_given>? <noun> <source>? <_in-line>", "(is (points $1 $2) (shape 'general-position))"},
    {"state", "same <_spot> as <ref>", "(= $1)"},
    {"state", "distinct <_spot>", "distinct"},
    {"given", "of? given/input"},
    {"spot", "point/location/position/coordinate/place/spot/cell/square | pair of coordinate"},
    {"coincide", "be/lie/stand/start located/placed/positioned? at/in/on same <_spot> | occupy/contain/share same <_spot> | coincide"},
    {"coincide", "share a <_spot> | initially <_coincide>"},
    {"stand-apart", "be/lie located/placed? at/in/on a? distinct <_spot> | occupy/contain a? distinct <_spot>"},
    {"in-line", "be collinear/colinear | be/lie on/in a/same/one single/straight/common? line"},

    {"clause", "<_given>? polygon <source>? <polygon-verbs>", "(is (points absent $1) $2)"},
    {"clause", "<_given>? point/vertex <source>? <polygon-verbs>", "(is (points absent $1) $2)"},
    {"clause", "<holders> [, taken in order ,] <polygon-verbs>", "(is (points absent $1) $2)"},
    {"polygon-verbs", "<polygon-verb>"},
    {"polygon-verbs", "<polygon-verbs> ,? and? <polygon-verb>", "(and $1 $2)"},
    {"polygon-verb", "be/form/represent [vertex of] <polygon> | be <polygon-kind>"},
    {"polygon-verb", "[be given] be? in <way-round> order | be given <way-round>"},
    {"polygon-verb", "represent a <way-round> traversal of vertex in/of <polygon>", "(and $2 $1)"},
    {"polygon-verb", "contain a? nonzero/positive area | not intersect itself | not self - intersect | not be self - intersecting", "(shape 'simple-polygon)"},
    {"polygon", "a <polygon-kind> polygon"},
    {"polygon-kind", "simple", "(shape 'simple-polygon)"},
    {"polygon-kind", "convex", "(shape 'convex-polygon)"},
    {"polygon-kind", "strictly convex", "(shape 'strictly-convex-polygon)"},
    {"way-round", "clockwise", "(shape 'clockwise)"},
    {"way-round", "counterclockwise", "(shape 'counterclockwise)"},

    {"clause", "<_graph> <source>? <graph-verbs>", "(is (edges $1) $2)"},
    {"clause", "both? <holders> together/each? <graph-verbs>", "(is (edges $1) $2)"},
    {"clause", "<_no-two> <_link> connect/join same pair/two of? <_site> | <_there-be> no duplicate/multiple/parallel <_link>", "(is (edges absent) (graph 'distinct-unordered))"},
    {"clause", "<_there-be> at most one <_link> between/connecting <_any-two> distinct? <_site>", "(is (edges absent) (graph 'distinct-unordered))"},
    {"clause", "<_any-two> distinct? <_site> be directly? connected by at most one <_link>", "(is (edges absent) (graph 'distinct-unordered))"},
    {"clause", "<_no-two> <_site> be directly? connected by greater than one <_link>", "(is (edges absent) (graph 'distinct-unordered))"},
    {"clause", "for <_any-two> distinct? <_site> ,? <_there-be> at most one <_link> connecting/between it", "(is (edges absent) (graph 'distinct-unordered))"},
    {"clause", "no <_link> connect/join a <_site> to/with itself | <_there-be> no self -? loop", "(is (edges absent) no-loops)"},
    {"clause", "it be possible to <_travel> from any/each <_site> to any/each other <_site>? [using <_link>]", "(is (edges absent) (graph 'connected))"},
    {"clause", "each <_site> be reachable from any/each other <_site>? | all <_site> be connected", "(is (edges absent) (graph 'connected))"},
    {"clause", "<_there-be> a path between <_any-two> <_site>", "(is (edges absent) (graph 'connected))"},
    {"clause", "<_there-be> exactly one simple? path between <_any-two> <_site>", "(is (edges absent) (graph 'tree))"},
    {"clause", "<_there-be> no cycle [in <_graph>]", "(is (edges absent) (graph 'acyclic))"},
    {"graph-verbs", "<graph-verb>"},
    {"graph-verbs", "<graph-verbs> ,? and <graph-verb>", "(and $1 $2)"},
    {"graph-verbs", "<graph-verbs> ,? <_as-above>"},
    {"graph-verb", "be/form/represent [a graph which/that be] <graph-kind> | <graph-kind>"},
    {"graph-verb", "contain no cycle | not contain a/any? cycle", "(graph 'acyclic)"},
    {"graph-verb", "contain no self -? loop | not contain any? self -? loop", "no-loops"},
    {"graph-verb", "contain no duplicate/multiple/parallel edge | not contain any? duplicate/multiple/parallel edge", "(graph 'distinct-unordered)"},
    {"graph-kind", "a valid? connected? undirected/unrooted? tree", "(graph 'tree)"},
    {"graph-kind", "a forest", "(graph 'forest)"},
    {"graph-kind", "connected | a connected undirected? graph", "(graph 'connected)"},
    {"graph-kind", "acyclic | a acyclic graph", "(graph 'acyclic)"},
    {"graph-kind", "a directed acyclic graph | a dag", "(shape 'acyclic)"},
    {"graph-kind", "simple | a simple undirected? graph", "(and no-loops (graph 'distinct-unordered))"},
    {"graph", "given/resulting/undirected/input/road? graph/network | given? <_link> | input"},
    {"link", "edge/road/bridge/street/pipe/cable/tunnel/corridor/link/connection/flight/highway"},
    {"site", "vertex/city/point | <_word>"},
    {"travel", "travel/get/go/walk/move/drive"},
};
// clang-format on

const std::span<const Wording> figure_wordings = figure_rows;

}  // namespace tckit::grammar
