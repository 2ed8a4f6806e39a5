// What is promised of a whole list, tree, expression or run of calls.
#include "hunt/grammar/phrasings.h"

namespace tckit::grammar {

// clang-format off
constexpr Phrasing promise_rows[] = {
    // Orders.
    {"state", "<_rising>? ,? and? [that be] then? possibly? rotated <_turn>? | a? rotated <_rising> | a <_rising> rotated array", "rotated", "A is sorted and rotated"},
    {"rising", "sorted [in ascending/nondescending order] array? | a ascending/nondescending/sorted array", "", "A is sorted and rotated"},
    {"turn", "between 1 and <_name> time | at/around a/some/possibly? unknown? pivot index?", "", "A is rotated at some pivot"},
    {"state", "a mountain array?", "mountain", "A is a mountain array"},
    {"state", "pairwise? non -? overlapping | pairwise? disjoint | a list/array/set of non -? overlapping interval", "non-overlapping", "edges[i].length == 2 • edges is non-overlapping"},

    // How often the values occur.
    {"clause", "each/all <group> appear <usually> ,? <exceptions>", "(is $1 (grouped $2 $3))", "Each element of A appears twice except for one"},
    {"clause", "each <noun> appear in <holders> <usually>", "(is (parts $1 $2) (grouped $3 0))", "Each letter appears in S exactly twice"},
    {"usually", "exactly? twice -> 2 | exactly? three time -> 3 | exactly? four time -> 4", listed, "Each element of A appears ~ except for one"},
    {"exceptions", "except/but for? exactly/only? <number> <_noun>? [,? which/that appear only/exactly? once] | and? only/exactly <number> <_noun> appear only/exactly? once", "$1", "Each element of A appears twice except for one"},
    {"clause", "all/each <group> appear only/exactly? once ,? except for? exactly? one <_noun>? ,? which/that appear two or greater time | exactly/only one <group> be? duplicate", "(is $1 (few-repeats 1 (^ 2 31)))", "Exactly one value of A is repeated"},
    {"contents", "exactly/only <number> duplicate <_noun>", "(few-repeats $1 2)", "A contains exactly two repeated elements"},
    {"clause", "each/all <group> appear <at-most-times> | frequency of each <group> be <at-most-count>", "(is $1 (rare 1 $2))", "Each element of A appears once or twice"},
    {"at-most-times", "once or twice -> 2 | at most twice -> 2", listed, "Each element of A appears ~"},
    {"at-most-times", "at most <number> time", "$1", "Each element of A appears at most 3 times"},
    {"at-most-count", "in range '[' 1 , <number> ']' | at most <number>", "$1", "The frequency of each element of A is at most 3"},
    {"contents", "a majority element", "majority", "A has a majority element"},
    {"clause", "a? majority element exist in <holders>", "(is $1 majority)", "A majority element exists in A"},
    {"clause", "<extreme> element/integer/value/number in/of <holders> be distinct", "(is $2 (tally (= 1) (like member (= ($1 $2)))))", "The largest element of A is unique"},
    {"extreme", "max -> greatest | min -> least", listed, "The ~ element of A is unique"},
    {"clause", "exactly/only one pair of <group> add/sum up? to <amount>", "(is $1 (one-pair $2 $2))", "Exactly one pair of elements of A adds up to k"},
    {"state", "a subset of <holders>", "(that (is (parts member it) (= (some (parts member $1)))))", "A is a subset of B"},
    {"state", "a/some permutation of all? <_number>? <chars>", "(and (among $1) (and (that (is (parts character it) distinct)) (that (is (size it) (= (alphabet-size $1))))))", "S is a permutation of the lowercase letters"},

    // Trees.
    {"state", "<tree-kind> | a <tree-kind> binary? tree", "$1", "root is a complete binary tree"},
    {"tree-kind", "complete -> complete | full -> full | perfect -> (and (that (is (+ (size it) 1) power-of-two)) complete)", listed, "root is a ~ binary tree"},
    {"clause", "max? depth/height of <ref> <levels>", "(is $1 (shallow 1 $2))", "The depth of the tree is at most 9"},
    {"levels", "<_at-most> <sum> | be in range '[' 0/1 , <sum> ']' | be between 0/1 and <sum>", "$1", "The depth of the tree is at most 9"},
    {"state", "a? valid? <_search-tree> with duplicate", "(and (that (is (parts vertex it) true)) ascending)", "root is a binary search tree with duplicates"},
    {"clause", "<_name> be <_traversal> | <_name> and <_name> be [<_traversal> and] <_traversal>", "traversals", "preorder and inorder are traversals of the same tree"},
    {"traversal", "preorder/inorder/postorder? traversal [of a/one/same? binary? tree]", "", "preorder and inorder are traversals of the same tree"},

    // Expressions. The least 32-bit number is written as a minus and 2^31.
    {"state", "a valid arithmetic/infix? expression", "(arithmetic (^ 2 31))", "S is a valid expression"},
    {"state", "a valid arithmetic/infix? expression with integer in range '[' 0 , <sum> ']'", "(arithmetic $1)", "S is a valid expression with integers in the range [0, 99]"},
    {"state", "a valid arithmetic? expression in a? reverse polish notation with integer <span>", "(postfix $1.1 $1.2)", "G is a valid expression in reverse Polish notation with integers between 0 and 9"},
    {"clause", "<name> '[' <_name> ']' be either? a operator :? <_char-list> ,? or a integer <span>", "(told 'Polish (is $1 (postfix $2.1 $2.2)))", "It is in Reverse Polish Notation.\nG[i] is an operator: \"+\" or \"-\", or an integer between 0 and 9"},
    {"state", "a valid encoded string", "(encoded 1 300)", "S is a valid encoded string"},
    {"state", "a? valid parenthese expression | a vps", "balanced", "S is a VPS"},
    {"clause", "all? parenthese/bracket be properly/correctly? balanced/matched", "(is topic balanced)", "S has 4 characters • All parentheses are properly matched"},
    {"clause", "<quoted> be not a substring of <ref>", "(is $2 (not (has substring $1)))", "\"ab\" is not a substring of S"},
    {"ref", "parenthese/arithmetic/boolean? expression <name>", "$1", "The expression S is a VPS"},

    // The answer.
    {"clause", "<_answer> <answer-bound> [( i.e. <_prose> )]", "$1", "The answer fits in a 32-bit integer"},
    {"answer", "final/correct/expected? answer/result/output value? [for/to each/all/any? given? input/test case?] | all? value/element/integer in/of output/answer/result | answer/ans '[' <_name> ']'", "", "The answer fits in a 32-bit integer"},
    {"answer-bound", "<_fitting> a/single? signed? <number> -? bit signed? integer/int/type? range?", "(answer (- 0 (^ 2 (- $1 1))) (- (^ 2 (- $1 1)) 1))", "The answer fits in a 32-bit integer"},
    {"fitting", "can? fit in/into/on | can? be stored/given in/as/by/using | be? in range of | be in | not overflow", "", "The answer fits in a 32-bit integer"},
    {"answer-bound", "<_at-most> <sum>", "(answer (- 0 (^ 2 63)) $1)", "The answer is at most 99"},
    {"answer-bound", "be strictly? less than <sum>", "(answer (- 0 (^ 2 63)) (- $1 1))", "The answer is less than 99"},
    {"answer-bound", "be/lie <span>", "(answer $1.1 $1.2)", "The answer is between 1 and 99"},
    {"clause", "length/size of <_answer> string/array/list? <_at-most> <sum>", "(answer-length $1)", "The length of the answer is at most 99"},
    {"clause", "length/size of <_answer> string/array/list? be less than <sum>", "(answer-length (- $1 1))", "The length of the answer is less than 99"},
    {"at-most", "not exceed | be at most | be less than or equal to | be no/not greater than | be? <=", "", "The answer is at most 99"},

    // Calls.
    {"clause", "method/function? <methods> operation? be only? called only? <_when-stocked> | <_stocked> before/when/whenever calling <methods> | <_stocked> before/when/whenever <methods> be called", "(stocked $1)", "pop is called only when the stack is not empty"},
    {"when-stocked", "on a? nonempty <_store> | when/if/while <_stocked>", "", "pop is always called on a non-empty stack"},
    {"stocked", "there be at least one element/item/number/value [in <_store>] | <_store> be not empty | <_store> be nonempty | at least one element/item exist", "", "pop is called only when the stack is not empty"},
    {"store", "stack/queue/heap/list/set/collection/it | data structure | <_name>", "", "pop is called only when the stack is not empty"},
    {"clause", "all/each? call to/of method/function? <methods> be valid | <methods> call be valid", "(valid $1)", "All the calls to pop are valid"},
    {"clause", "for each call to <methods> ,? <_name> exist/be existing/present? [in <_store>]", "(keyed $1)", "For each call to remove, x exists"},
    {"clause", "<methods> be called <times> [in total]", "(is (calls $1) $2)", "pop is called at most 9 times"},
    {"clause", "each test case call <name> with <direction> value of <name>", "(is (argument $3 $1) $2)", "Each test case will call push with strictly increasing values of x"},
    {"clause", "each call to <name> use/contain a strictly greater value of <name> than previous call/one", "(is (argument $2 $1) (strictly ascending))", "Every call to push uses a strictly larger value of x than the previous call"},
    {"ref", "all? <_noun>? <name> of/in <name>", "(argument $1 $2)", "All the values x of push are distinct"},
};
// clang-format on

const std::span<const Phrasing> promise_phrasings = promise_rows;

}  // namespace tckit::grammar
