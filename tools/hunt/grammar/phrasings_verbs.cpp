// What can be said of a subject.
#include "hunt/grammar/phrasings.h"

namespace tckit::grammar {

// clang-format off
constexpr Phrasing verb_rows[] = {
    {"verbs", "<verb>", "$1", "n is odd"},
    {"verbs", "<verbs> ,? and/but it? <verb> | <verbs> , <verb> | <verbs> <tail>", "(and $1 $2)", "n is odd and exceeds 9"},
    {"verbs", "<verbs> ,? or <verb>", "(or $1 $2)", "n is odd or exceeds 9"},
    {"verbs", "<verbs> ,? each/exactly | <verbs> ,? <_as-above> | <verbs> ,? in total | <verbs> ,? and/but? <_tolerance> | <verbs> ( but? <_tolerance> )", "$1", "A and B have 3 elements each"},

    {"verb", "<_lack> character other than <chars> | consist only? <chars> only? | only contain/consist/use <chars> | contain/use only <chars> | contain <chars> only", "(that (is (parts character it) (among $1)))", "S contains only 'a' and digits"},
    {"verb", "each/both/all/either <verb> | <_lack> <absence>", "$1", "n and k will both be odd"},
    {"lack", "not contain any? | contain no/neither", "", "A does not contain any duplicates"},
    {"verb", "not both/all <verb> | not be both/all <states>", "(not-all $1)", "n and k will not both be 0"},
    {"verb", "not <verb> | be not/neither <states> | not be either <states>", "(not $1)", "n will not exceed 9"},
    {"verb", "be each/both/all/either/only? <states> | represent/form/either <states> | equal/match to? <values> | lie/range/fall <range>", "$1", "n is odd"},
    {"verb", "contain/consist/list only? <noun> that? be? present/given/appear/appearing in <holders>", "(that (is (parts member it) (= (some (parts member $2)))))", "A contains only values that appear in B"},
    {"verb", "consist only? <numbers> only? | contain only <numbers> | only contain/consist <numbers> | contain <numbers> only", "(that (is (parts member it) $1))", "A consists of only 0's and 1's"},
    {"numbers", "<plain-value> ,? and/or <plain-value>", "(or (= $1) (= $2))", "A consists of only 0's and 1's"},
    {"numbers", "<plain-value> , <numbers>", "(or (= $1) $2)", "A only contains -1, 0 and 1"},
    {"verb", "consist/contain only? <chars> ,? and exactly <number> <charset>", "(and (among (union $1 $3)) (tally (= $2) (like character (among $3))))", "S contains only lowercase letters and exactly one '*'"},
    {"verb", "contain/consist/hold only? <contents> | only contain <contents>", "$1", "A has 3 elements"},
    {"verb", "contain <span>", "(and bare-number $1)", "n will contain between 1 and 50"},
    {"verb", "exceed <object> -> (> $1) | evenly? divide evenly? <object> evenly? -> (divides $1) | differ from <object> -> (!= $1) | "
             "coincide with <object> -> (= $1)", listed, "n will ~ k"},
    {"verb", "differ", "distinct", "n and k differ"},
    {"verb", "differ from <amount> by <quantity>", "(that (is (abs (- it $1)) $2))", "n differs from k by at most 3"},
    {"verb", "not appear <_twice> <source> | appear at most once <source>", "(distinct $1)", "Each element of A will not appear twice in A"},
    {"verb", "sum/add/total up? to <quantity> | contain a? sum of? <quantity>", "(summed $1)", "The elements of A sum to 100"},
    {"verb", "fit in/into a signed? <number> -? bit signed? integer type?", "(between (- 0 (^ 2 (- $1 1))) (- (^ 2 (- $1 1)) 1))", "n*k fits in a signed 32-bit integer"},
    {"verb", "start with string/prefix? <quoted> -> (has prefix $1) | end with/in string/suffix? <quoted> -> (has suffix $1)", listed, "S will ~ \"ab\""},
    {"verb", "<ends> with/in <edge>", "(that (is $1 $2))", "S starts with a letter"},
    {"verb", "neither start nor end with <edge>", "(not (that (is (either (nth part 0 it) (nth part last it)) $1)))", "S neither starts nor ends with a space"},
    {"ends", "start -> (nth part 0 it) | end -> (nth part last it) | start and end -> (list (nth part 0 it) (nth part last it)) | "
             "start or end -> (either (nth part 0 it) (nth part last it))", listed, "S will ~ with a letter"},
    {"edge", "<chars>", "(among $1)", "S starts with a letter"},
    {"edge", "<values>", "$1", "A starts with 0"},
    {"verb", "appear/be present/given/contained? in <holders>", "(= (some (parts member $1)))", "n appears in A"},
    {"verb", "contain/share no <_noun> in common | contain/share no common <_noun> | not contain/share a/any <_noun> in common | not share a/any <_noun>", "disjoint", "A and B have no elements in common"},
    {"tolerance", "may/can/might [or not] contain <_liberty> | may/can/might be empty/equal/same/negative/zero | possibly with <_liberty> | possibly empty | need not be distinct/sorted", "", "S may be empty"},
    {"liberty", "extra? leading zero/0 | empty string | duplicate <_noun>? | <_spacing> space | multiple occurrence of same <_noun>", "", "A may contain duplicates"},

    // What follows a verb and adds to it.
    {"tail", ",? and? <bare-tail> | ( <bare-tail> )", "$1", "A has 3 elements, each odd"},
    {"bare-tail", "with/containing? no <absence> | without any? <absence> | with/containing <contents> | <order> | written/formatted/given <bare-tail> | representing <states>", "$1", "S has 3 digits, without leading zeros"},
    {"bare-tail", "containing only? <chars> only?", "(that (is (parts character it) (among $1)))", "S is 3 characters long, containing only 'a' and 'b'"},
    {"bare-tail", "each/all/both [of which/it] <verb> | each/all/both [of which/it] <state> | which <verb> | each/all/both <bare-tail>", "(that (is (parts part it) $1))", "A has 3 elements, each odd"},
    {"bare-tail", "<range>", "(that (is (parts integer it) $1))", "A has 3 integers between 1 and 9"},

    {"states", "<state>", "$1", "n is odd"},
    {"states", "<states> ,? and <state> | <states> , <state>", "(and $1 $2)", "n is odd and prime"},
    {"states", "<states> ,? or/nor <state>", "(or $1 $2)", "n is odd or greater than 9"},
    {"state", "<range> | <values> | equal to <values> | same as <values> | exactly <values> | a? <numeric> | <adjective> | <order> | a <direction> sequence", "$1", "n is odd"},
    {"state", "<quantity> character/letter/element long | <quantity> character/element? in length | of length/size <quantity> character?", "(that (is (size it) $1))", "S is at most 9 characters long"},
    {"state", "<range> character/element", "$1", "S has 3 characters. The length of S is at most 9 characters"},
    {"state", "<quantity> =character/element", "(tally $1 (like (noun $2) true))", "A is exactly 3 elements"},
    {"state", "a? <numeric> ,? <range> | a? <numeric> whose value be <range>", "(and $1 $2)", "n is an integer whose value is at most 9"},
    {"state", "a <_measure> <span> | decimal? representation of <states>", "$1", "n is a year between 1900 and 2000"},
    {"state", "case -? sensitive | zero - padded | padded with leading? zero", "true", "S is case-sensitive"},
    {"state", "a valid? index of/in/into/for <ref>", "(between origin (- (+ (size $1) origin) 1))", "k is a valid index into A"},
    {"state", "<chars>", "(single $1)", "Each element of G is a letter"},
    {"state", "<chars>", "(among $1)", "The concatenation of G is only digits. Each element of A is a digit"},
    {"state", "distinct from/than/to <object> | other than <object>", "(!= $1)", "n is different from k"},
    {"state", "distinct [from each other] | distinct from all/each/any other <_noun>? | distinct <_noun> | distinct <_spot>", "distinct", "n and k are distinct"},
    {"state", "a distinct <chars>", "(and (among $1) distinct)", "Each character of S is a distinct letter"},
    {"state", "a? distinct <numeric> <range>?", "(and $1 (and distinct $2))", "n and k are distinct primes"},
    {"state", "separated by <separator> [, <_quoted>]", "(separated $1)", "S is formatted as \"X Y\", where X and Y are integers. X and Y are separated by a space"},
    {"state", "same/equal | equal to each other", "same", "n and k are equal"},
    {"state", "of? same/equal <aspect> -> (alike $1) | of distinct <aspect> -> (unlike $1)", listed, "S and T are ~ length"},
    {"state", "<longer> <subject>", "(that (is (size it) ($1 (size $2))))", "S is longer than T"},
    {"longer", "longer than -> > | shorter than -> < | no longer than -> <= | no shorter than -> >= | at least as long as -> >= | "
               "as long as -> = | of? same/equal length/size as -> =", listed, "S is ~ T"},
    {"state", "<longer> <amount> character", "(that (is (size it) ($1 $2)))", "S is no longer than 9 characters"},
    {"state", "a? empty string/array? -> (that (is (size it) (= 0))) | a? nonempty string/array? -> (that (is (size it) (>= 1)))", listed, "S is ~"},
    {"state", "a prefix of <object> -> (prefix $1) | a suffix of <object> -> (suffix $1) | "
              "a contiguous? substring of <object> -> (substring $1)", listed, "S is ~ T"},
    {"state", "a? correct/valid/balanced bracket/parenthese sequence/string | a? correct/valid/balanced sequence/string of bracket/parenthese", "balanced", "S is a correct bracket sequence"},
    {"state", "<palindrome>", "$1", "S is a palindrome"},
    {"palindrome", "a palindrome | palindromic", "(that (for (letters @j true) (is (nth part @j it) (= (nth part (- (- (size whole) 1) @j) whole)))))", "S is a palindrome"},
    {"state", "a permutation/rearrangement/anagram of <ref>", "(rearranged $1)", "S is an anagram of T"},
    {"state", "a? valid? permutation of all? [set of] integer/number/set/value/sequence? <span> | a? permutation of ( <span> )", "(permutation $1)", "A is a permutation of 1 to n"},
    {"state", "a? permutation of first <name> positive integer", "(permutation (between 1 $1))", "A is a permutation of the first n positive integers"},
    {"state", "symmetric | a symmetric matrix", "(that (for (letters (list @i @j) true) (is (nth part @j (nth part @i it)) (= (nth part @i (nth part @j whole))))))", "G is symmetric"},
    {"state", "square | a square matrix/grid", "(that (is (size (parts row it)) (= (size whole))))", "G is a square grid"},
    {"state", "rectangular", "(that (is (parts row it) (alike (size it))))", "G is rectangular"},
    {"state", "pairwise? relatively-prime", "coprime", "n and k are coprime"},
    {"state", "relatively-prime to/with <amount>", "(that (is (gcd it $1) (= 1)))", "n is relatively prime to 10"},

    {"order", "[sorted] given? in alphabetical? <direction> alphabetical/numerical? order | sorted? <direction>", "$1", "A is in descending order"},
    {"order", "sorted [in alphabetical order] alphabetical? | in alphabetical/sorted order | sorted from min to max", "ascending", "A is sorted"},
    {"direction", "ascending/nondescending -> ascending | descending/nonascending -> descending", listed, "A is in ~ order"},
    {"direction", "strictly/strict <direction>", "(strictly $1)", "A is strictly increasing"},

    {"numeric", "integer/long -> integer | whole number -> integer | number/value/double -> numeric | "
                "real/floating -? point? number/value -> numeric | prime -> prime | "
                "exact/perfect/integer/nonnegative? power of two/2 -> power-of-two | perfect square -> (that (is it (= (^ (root whole) 2))))", listed, "n is a ~"},
    {"numeric", "<adjective> ,? <numeric>", "(and $2 $1)", "n is an odd integer"},
    {"numeric", "<number> -? digit <numeric>?", "(and $2 (digits $1))", "S is a 4-digit integer"},
    {"numeric", "integer? multiple of <divisors> | evenly/exactly? divisible by either? <divisors>", "$1", "n is a multiple of 3"},
    {"divisors", "<amount>", "(multiple $1)", "n is a multiple of 3"},
    {"divisors", "<amount> ,? or by? <divisors>", "(or (multiple $1) $2)", "n is not divisible by 2 or 5"},
    {"numeric", "divisor/factor of <amount>", "(divides $1)", "k is a divisor of n"},
    {"adjective", "strictly? positive -> (> 0) | negative -> (< 0) | nonnegative -> (>= 0) | nonpositive -> (<= 0) | nonzero -> (!= 0) | "
                  "even -> (multiple 2) | odd -> (not (multiple 2)) | prime -> prime", listed, "A contains exactly one ~ element"},

    {"range", "<span> | <bound>", "$1", "n is at least 2"},
    {"range", "<bound> ,? and/but? <bound>", "(and $1 $2)", "A has at least 2 and at most 9 elements"},
    {"range", "strictly between <amount> and <amount> | between <amount> <_exclusive>? ,? and <amount> <_exclusive>", "(and (> $1) (< $2))", "p is strictly between 0 and 1"},
    {"range", "between/from <amount> inclusive ,? and/to <amount> <_exclusive> | in <_interval>? '[' <sum> , <sum> )", "(and (>= $1) (< $2))", "k is in [0, n)"},
    {"range", "between/from <amount> <_exclusive> ,? and/to <amount> inclusive | in <_interval>? ( <sum> , <sum> ']'", "(and (> $1) (<= $2))", "p is in (0, 1]"},
    {"span", "between <amount> ,? and/to/& <amount> | from? <amount> to/through/... <amount> | in <_interval> from/of/between? <amount> to/and/through/... <amount>", "(between $1 $2)", "n is between 1 and 9"},
    {"span", "in <_interval>? '[' <amount> ,/... <amount> ']' | in <_interval> of? <atom> - <atom> | between? <number> - <number>", "(between $1 $2)", "n is in the range [1, 9]"},
    {"span", "{? <atom> , <_atom> ,? [<_atom> ,] ... ,? <sum> }? | { <atom> , ... , <sum> }", "(between $1 $2)", "A is a permutation of {1, 2, ..., n}"},
    {"interval", "range/interval", "", "n is in the range [1, 9]"},
    {"exclusive", ",? both? exclusive | ( exclusive )", "", "n is between 1 and 9, exclusive"},
    {"bound", "strictly/alphabetical? <compared> <object>", "($1 $2)", "n is at least 2"},
    {"bound", "<amount> or greater -> (>= $1) | <amount> or less -> (<= $1)", listed, "n is 2 ~"},
    {"compared", "at least -> >= | no/not less than -> >= | greater than? or equal to? -> >= | equal to? or greater than -> >= | a min of -> >= | "
                 "at least as large/big as -> >= | >= -> >= | at most -> <= | no/not greater than -> <= | less than? or equal to? -> <= | "
                 "equal to? or less than -> <= | a max of -> <= | up to -> <= | not exceeding -> <= | <= -> <= | greater than -> > | "
                 "above/> -> > | less than -> < | below/< -> <", listed, "n is ~ k"},

    {"values", "<options> | one of [following :?] <all-options> | one of? { <all-options> } | in set? { <all-options> } | one of following? <_noun> :? <all-options>", "$1", "n is 1 or 5"},
    {"options", "<option>", "$1", "n is 1"},
    {"options", "<option> ,? or/nor <options> | <option> , <options>", "(or $1 $2)", "A has 1 or 5 elements"},
    {"all-options", "<option>", "$1", "n is one of 1 and 5"},
    {"all-options", "<option> ,? and/or <all-options> | <option> , <all-options>", "(or $1 $2)", "n is one of 1 and 5"},
    {"option", "a? <object> | <object> ( <_gloss> )", "(= $1)", "n is 1"},
    {"gloss", "no | <_gloss-words>", "", "n is 0 (no) or 1 (yes)"},
    {"gloss-words", "a/for/empty/representing/meaning/one/zero/true/false/space/letter/digit/uppercase/lowercase/cell | <_word> | <gloss-words> <_gloss-words>", "", "n is 0 (false) or 1 (true)"},
};
// clang-format on

const std::span<const Phrasing> verb_phrasings = verb_rows;

}  // namespace tckit::grammar
