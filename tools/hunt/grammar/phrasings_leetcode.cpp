// LeetCode's stock phrases, and what its formulas add to the others.
#include "hunt/grammar/phrasings.h"

namespace tckit::grammar {

// clang-format off
constexpr Phrasing leetcode_rows[] = {
    {"sentence", "note? :? <_generated> <sentence>", "$1", "The input is generated such that n is odd."},
    {"generated", "input/test/testcase case/data? be generated/guaranteed [in a/such a? way] such/so? that", "", "The input is generated such that n is odd."},
    {"sentence", "answer in <_sum> of actual/correct value/answer be accepted .?", "true", "Answers within 10^-5 of the actual value will be accepted."},

    // Formulas.
    {"names", "<measured> , <measured> | <names> , <measured>", "(list $1 $2)", "1 <= S.length, k <= 9"},
    {"measured", "<ref> | <length>", "$1", "1 <= S.length, k <= 9"},
    {"length", "<ref> . length/size [( )]", "(size $1)", "S.length == 3"},
    {"atom", "<length> | integer ( <ref> )", "$1", "S.length == 3"},
    {"ref", "each/all <indexed>", "(each (all-of $1))", "edges[i].length == 2 • All edges[i] are distinct"},
    {"indexed", "<name> '[' <sum> ']' | <indexed> '[' <sum> ']'", "(nth part $2 $1)", "edges[i].length == 2 • All edges[i] are distinct"},
    {"ref", "<name> array/string/matrix | given/input <name> | value given by <ref>", "$1", "All integers in the A array are distinct"},
    {"members", "<length>", "$1", "The sum of G[i].length is at most 99"},
    {"statement", "<statement> ,? for <indexes>", "(for $2 $1)", "A[i] > 0 for 1 <= i < k"},
    {"clause", "<row>", "$1", "edges[i] == [u_i, v_i]"},
    {"row", "<ref> = '[' <parts> ']' | <ref> = ( <parts> )", "(columns $1 $2)", "You get edges, where edges[i] = [u_i, v_i].\nu_i != v_i"},
    {"parts", "<name> , <name> | <parts> , <name>", "(list $1 $2)", "edges[i] == [u_i, v_i]"},
    {"ref", "each/all? pair/tuple '[' <names> ']' | each/all? tuple ( <names> ) | each/all <_things> ( <names> )", "(tuple $1)", "edges[i] == [u_i, v_i] • All the pairs [u_i, v_i] are unique"},
    {"span", "between/from '[' <amount> , <amount> ']' | '[' <atom> , <_atom> , [<_atom> ,] ... ,? <sum> ']'", "(between $1 $2)", "n is between [1, 9]"},

    // Alphabets and values.
    {"chars", "[one of?] following? character/letter? :? ( <char-list> ) | [one of?] following? character/letter? :? '[' <char-list> ']' | one following character :? <char-list> | character in/from <char-list>", "$1", "S[i] is one of the characters ['I', 'V']"},
    {"char-item", "[one of] following? square? character/parenthese/bracket only? :? <quoted>", "(spelled $1)", "S consists of the characters \"()[]\""},
    {"char-item", "<char-class> in range '[' <quoted> , <quoted> ']' | a <char-class> in range '[' <quoted> , <quoted> ']'", "(narrowed $1 (from-to $2 $3))", "S[i] is a letter in the range ['a', 'j']"},
    {"named-chars", "<char-class> in range '[' <quoted> , <quoted> ']'", "(narrowed $1 (from-to $2 $3))", "S contains letters in the range ['a', 'j']"},
    {"codes", "in range '[' <number> , <number> ']'", "(from-to (code $1) (code $2))", "S consists of characters with ASCII values in the range [33, 122]"},
    {"char-item", "letter , digit , character ,? and space | any? valid? ascii character", "(from-to '_ '~)", "S consists of English letters, digits, symbols and spaces"},
    {"char-item", "space/special character? <quoted> | opening/closing bracket/parenthese <quoted>", "$1", "S consists of digits or space ' '"},
    {"verb", "consist string? <all-options> only? | contain only string? <all-options> | only contain/consist string? <all-options>", "(that (is (parts member it) $1))", "G consists only of \"UP\" and \"DOWN\""},
    {"verb", "consist only? <chars> if it be nonempty", "(among $1)", "G[i] consists of only digits if it is non-empty"},
    {"verb", "consist/contain distinct <_spot>", "(that (is (parts part it) distinct))", "edges[i].length == 2 • edges consists of distinct coordinates"},
    {"verb", "consist distinct <adjective> <noun>", "(that (is (parts $2 it) (and distinct $1)))", "A consists of distinct positive integers"},
    {"verb", "consist only? distinct <chars>", "(and (among $1) (that (is (parts character it) distinct)))", "S consists of distinct lowercase English letters"},
    {"verb", "exist in <holders> | be a <_noun> from <holders>", "(= (some (parts member $1)))", "k exists in A"},
    {"state", "in <name>", "(= (some (parts member $1)))", "k is not in A"},
    {"verb", "be representing <states> | be containing only? <contents>", "$1", "S is representing an integer in the range [1, 99]"},
    {"clause", "all? word <source> be separated by <_one> space", "(is $1 (spacing '_ (and leading (and trailing doubled))))", "All the words in S are separated by a single space"},
    {"clause", "<ref> and <ref> be anagram of each other", "(is $1 (rearranged $2))", "S and T are anagrams of each other"},
    {"clause", "<_ref> be sorted by <ref> <order>", "(is $1 $2)", "edges[i] == [u_i, v_i] • edges is sorted by u_i in ascending order"},
    {"clause", "<_ref> be <order> of/by <ref>", "(is $2 $1)", "edges[i] == [u_i, v_i] • edges is sorted in ascending order of u_i"},
    {"order", "sorted? in a <direction> order | a <direction> array", "$1", "A is sorted in a strictly increasing order"},
    {"state", "a permutation of <name> integer | a permutation of length/size <name>", "(permutation (between 1 $1))", "A is a permutation of n integers"},
    {"state", "a permutation of '[' <sum> , <sum> ']'", "(permutation (between $1 $2))", "A is a permutation of [1, n]"},
    {"state", "a binary string", "(among (from-to '0 '1))", "S is a binary string"},
    {"state", "a binary array/matrix/grid", "(that (is (parts integer it) (between 0 1)))", "A is a binary array"},
    {"absence", "leading zero except for? number? zero/0 itself", "(not padded)", "S has no leading zeros except for the zero itself"},
    {"spot", "coordinate point", "", "No two stones are at the same coordinate point"},
    {"clause", "<_no-two> <name> <_at> same <_spot>", "(is (points absent $1) distinct)", "stones[i].length == 2 • No two stones are at the same point"},

    // Lists and trees.
    {"ref", "<linked>", "$1", "The number of nodes in the tree is at most 9"},
    {"linked", "given/original/input? binary/singly? search/linked? -? =tree/list/bst", "(linked $1)", "The number of nodes in the tree is at most 9"},
    {"linked", "each/both/all of? given/input? two? binary/linked? =tree/list/bst", "(all-linked $1)", "The number of nodes in each tree is in the range [1, 9]"},
    {"linked", "<name> tree/list", "$1", "The number of nodes in the root tree is in the range [1, 9]"},
    {"ref", "each/all? value? =vertex/treenode/listnode . val/value | each/all value of? =vertex . val | each/all? =vertex value", "(parts element (all-linked $1))", "-9 <= Node.val <= 9"},
    {"ref", "value of each =vertex", "(parts element (all-linked $1))", "The value of each node is odd"},
    {"clause", "a vertex with a? value of? <name> exist in <linked> | <name> be value of a/one of? vertex in <linked>", "(is $1 (= (some (parts member $2))))", "A node with a value of k exists in the tree"},
    {"atom", "total? number of =vertex", "(size (linked $1))", "The total number of nodes is at most 9"},
    {"clause", "each/all =vertex [in <_linked>] contain a? distinct value", "(is (parts element (all-linked $1)) distinct)", "Each node has a unique value"},
    {"clause", "each/all =vertex [in <_linked>] contain a? value of? <states>", "(is (parts element (all-linked $1)) $2)", "Each node has a value between 1 and 9"},
    {"state", "a? valid? <_search-tree>", "(and (that (is (parts vertex it) true)) (strictly ascending))", "root is a valid binary search tree"},
    {"search-tree", "binary search tree [( bst )] | bst [( binary search tree )]", "", "root is a valid binary search tree"},

    // Graphs.
    {"clause", "given input <graph-verbs>", "(is (edges absent) $1)", "The given input represents a valid tree"},
    {"graph-kind", "valid undirected? tree", "tree", "U and V represent valid trees"},
    {"label", "parent array", "", "The parent array par represents a valid tree"},
    {"flaws", "self -? edge", "no-loops", "There are no self edges"},
    {"of-edges", "<_there-be> no greater than one <_link-word> between <_two-sites> | there not be any multiple <_link-word> between two <_site>", "distinct-unordered", "There is no more than one edge between any two nodes"},
    {"graph-kind", "directed and acyclic", "dag", "The graph is directed and acyclic"},
    {"liberty", "<_flaws> [between two <_site>] | multiple <_word> in/at same <_spot> | multiple <_name> in/at same <_spot>", "", "There may be multiple edges between two nodes"},
    {"permission", "<_graph> <_tolerance> | <_graph> may/can/might be disconnected", "", "The graph may be disconnected"},
    {"of-edges", "you can reach any <_site> from any other <_site>? | all <_site> be reachable from each other [by traveling some <_link-word>] | each <_site> can be reached from any/each other <_site>? | <_there-be> at least one path between <_two-sites> | each <_site> can [directly or indirectly] reach another/each/any other? <_site>", "connected", "You can reach any city from any other city"},

    // The calls of a design.
    {"clause", "<quantity> call [in total] be made [in total] <callees>? [in total] | there be <quantity> call/query [in total] made? <callees>? [in total]", "(is (calls $2) $1)", "At most 100 calls will be made to push and pop"},
    {"callees", "to/of/for method/function? <methods> method/function?", "$1", "At most 100 calls will be made to push and pop"},
    {"clause", "<quantity> call be made to each [function/method] of? <methods>", "(is (calls-each $2) $1)", "At most 100 calls will be made to each of push and pop"},
    {"atom", "total? [number of] call <callees>", "(calls $1)", "The number of calls to pop is at most 9"},
    {"methods", "<name> [*? ( )]", "$1", "At most 100 calls will be made to push()"},
    {"methods", "<methods> <_comma> <name> [*? ( )] | <methods> ,? or <name> [*? ( )]", "(list $1 $2)", "At most 100 calls will be made to push and pop"},
};
// clang-format on

const std::span<const Phrasing> leetcode_phrasings = leetcode_rows;

}  // namespace tckit::grammar
