// How a story introduces the parameters, which may name their sizes or promise something of them.
#include "hunt/grammar/phrasings.h"

namespace tckit::grammar {

// clang-format off
constexpr Phrasing story_rows[] = {
    {"sentence", "[you be] given <gifts> <_task>? .? | there be/exist <gifts> .?", "$1", "Given a sorted array A, return its median."},
    {"task", ", <_imperative> <_aside>", "", "Given a sorted array A, return its median."},
    {"imperative", "return/find/determine/convert/delete/remove/insert/add/construct/reconstruct/write/implement/count/check/compute/calculate/merge/search/partition/split/rearrange/reverse/group/choose", "", "Given a sorted array A, return its median."},
    // In "an array with distinct values and an integer k", the array need not contain k.
    {"gifts", "<gift> <_comma> <gifts>", "(and $1 $2)", "You are given a sorted array A and a positive integer k."},
    {"gifts", "<gift>", "$1", "You are given a sorted array A."},
    {"gift", "a/two/three? ,? <traits> <about>? ,? <letters> <about>?", "(is $3 (and $1 (and $2 $4)))", "You are given a sorted array A."},
    {"gift", "a <traits> =array", "(is (several 1 (noun $2)) $1)", "You are given a sorted array."},
    {"gift", "<gift> ,? where <statement>", "(where $1 $2)", "You are given an integer array A, where A is sorted."},
    {"gift", "<gift> ,? where/which/that <_ref>? [= '[' <_parts> ']'] represent/indicate/mean <prose> | <gift> ,? where <_ref> '[' <_name> ']' be <prose> | <gift> ,? representing <prose>", "(glossed $1 $2)", "You are given a sorted array A, where A[i] is the price of a ticket."},
    {"gift", "a? root/head vertex? reference? of a <traits>? binary/singly? -? linked? -? =tree/list <_name>? <about>?", "(is (linked $2) (and $1 $3))", "You are given the head of a sorted linked list."},
    {"gift", "root/head of two <traits>? binary/singly? -? linked? -? =tree/list [,? <_letters>]", "(is (all-linked $2) $1)", "You are given the heads of two sorted linked lists."},
    {"gift", "a? root vertex? reference? of a =binary search tree [( bst )] <_name>? | a? root vertex? reference? of a =bst", "(is (linked $1) (strictly ascending))", "You are given the root of a binary search tree."},
    {"gift", "a =binary search tree [( bst )] | root of =bst", "(is (linked $1) (strictly ascending))", "You are given a binary search tree."},
    {"gift", "[root of] a =binary search tree [( bst )] with duplicate", "(is (linked $1) ascending)", "You are given a binary search tree with duplicates."},
    {"gift", "[root of] a <tree-kind> binary =tree", "(is (linked $2) $1)", "You are given a perfect binary tree."},
    {"gift", "a key/value/target [to <_imperative> into/in/from <_linked>]", "true", "You are given the root of a BST and a key."},

    {"gleaning", "<gift> | where <clause>", "$1", "Suppose a sorted array A lies on a shelf."},

    // A trait is said of the whole parameter.
    {"traits", "<trait>", "$1", "You are given a sorted array A."},
    {"traits", "<traits> ,? <trait>", "(and $1 $2)", "You are given a sorted array A."},
    {"trait", "integer/number/value/string/character/element/array/list/matrix/grid/board -> true | 2 *? d -> true | sorted -> ascending | "
              "mountain -> mountain | "
              "nonempty -> (that (is (size it) (>= 1))) | distinct -> (that (is (parts part it) distinct))", listed, "You are given a ~ array A."},
    {"trait", "<direction>", "$1", "You are given a strictly increasing array A."},
    {"trait", "non -? overlapping interval?", "non-overlapping", "edges[i].length == 2 • You are given a non-overlapping array edges."},
    {"trait", "<palindrome> | <binary>", "$1", "You are given a binary array A."},
    {"trait", "<adjective>", "(that (is (parts integer it) $1))", "You are given a positive integer n."},
    {"trait", "<name> x <name>", "(that (and (is (size it) (= $1)) (is (size (parts row it)) (= $2))))", "You are given an n x k grid G."},
    {"about", "of/containing/with <traits> | <tail> | ( <about> ) | that/which <verbs> | where element <verbs> | of length/size <sized>", "$1", "You are given an array A of distinct integers."},
    {"about", "of length/size <_name> and <_name> ,? respectively | of <_char-class>", "true", "You are given two sorted arrays A and B of length n and k respectively."},
    {"sized", "<sum>", "(that (is (size it) (= $1)))", "You are given an array A of length n."},
    {"about", "of/containing/with <name> <traits>", "(and (that (is (size it) (= $1))) $2)", "You are given an array A of n positive integers."},
    {"about", "<about> <about>", "(and $1 $2)", "You are given an array A of distinct integers sorted in ascending order."},

    // The constraints say how the vertices are numbered.
    {"gift", "a <story-graph> <_vertices>", "(is (edges absent) $1)", "There is an undirected tree with n nodes labeled from 0 to n - 1."},
    {"story-graph", "weighted? undirected? ,? connected? weighted/rooted? tree -> undirected-tree | "
                    "weighted? undirected ,? connected weighted? graph -> connected | "
                    "weighted? connected ,? undirected weighted? graph -> connected | directed acyclic graph [( dag )] -> dag", listed, "There is a ~ with n nodes."},
    {"vertices", ",? with/of/containing <_name> <_site> | ,? rooted at vertex <_number> | ,? that consist <_name> <_site> | ,? labeled/labelled/numbered <_span> | ,? and exactly? <_name> - 1 edge | ( i.e. <_prose> ) | <vertices> ,? and? <_vertices>", "", "There is a tree with n nodes."},

    // Sizes that only the story names.
    {"definition", "<name> x <name> <_traits> <name>", "(and (is $1 (= (size $3))) (is $2 (= (size (nth part 0 $3)))))", "You get an h x w grid G.\nh * w <= 99"},
    {"definition", "<name> [of <_traits>] ,? of/with size/dimension <name> x <name>", "(and (is $2 (= (size $1))) (is $3 (= (size (nth part 0 $1)))))", "You get a grid G of size h x w.\nh * w <= 99"},
    {"definition", "linked =list of size/length <name>", "(is $2 (= (size (linked $1))))", "You get a linked list of length m.\nm <= 99"},
    {"definition", "<name> [of <_traits>] ,? of size/length <name> | <name> of/containing/with <name> <_traits>", "(is $2 (= (size $1)))", "You get an array A of size m.\nm <= 99"},
};
// clang-format on

const std::span<const Phrasing> story_phrasings = story_rows;

}  // namespace tckit::grammar
