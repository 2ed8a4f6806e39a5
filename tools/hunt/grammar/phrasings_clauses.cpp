// Sentences, and how clauses are put together.
#include "hunt/grammar/phrasings.h"

namespace tckit::grammar {

// clang-format off
constexpr Phrasing clause_rows[] = {
    {"sentence", "<statement> ./,/;? | <statement> ./, <_permission> .?", "$1", "n is odd."},
    {"sentence", "<statement> . <sentence> | <statement> ./,/;/-? note/notice that/:? <sentence>", "(and $1 $2)", "n is odd. Note that k is even."},
    {"sentence", "<statement> ./,/;/:? i.e. <half> .? | <statement> ./,? ( i.e.? <half> .? ) .?", "(restated $1 $2)", "n < k, that is, the trip is not empty"},
    {"sentence", "<prose> ./,/;/:? i.e. <statement> .? | <prose> .? ( i.e. <statement> .? ) .?", "(restated $1 $2)", "The trip is not empty, i.e., n < k"},
    {"sentence", "<statement> ./,/;? <_consequence> <_aside> .? | <statement> .? ( <_consequence> <_aside> .? ) .?", "$1", "n is odd, so nobody ties"},
    {"sentence", "<_permission> .? | <_char-item> represent <_one>? space .?", "true", "S may be empty."},
    {"sentence", "<_char-item> represent <_one>? space . <sentence>", "$1", "'_' represents a space. S has 3 characters."},
    {"half", "<statement> | <prose>", "$1", "n is odd, i.e., k is odd"},
    {"prose", "<anything>", "(prose $1)", "n is odd, so nobody ties"},
    {"prose", "<prose> <anything>", "(prose $1 $2)", "n is odd, so nobody ties"},
    {"aside", "<_prose> | ( <_prose> ) | <aside> ( <_prose> ) <_prose>?", "", "n is odd, so nobody ties"},
    {"consequence", "[note that] this/which mean/imply | thus/hence/therefore/so/because | in particular | for example | e . g .", "", "n is odd, so nobody ties"},
    {"permission", "[note that] <_subject> <_tolerance> | [note that] there may/can/might be <_liberty> | <_liberty> be allowed/permitted/possible | ( <_subject> <_tolerance> .? )", "", "S may be empty"},

    {"statement", "<clause>", "$1", "n is odd"},
    {"statement", "<opening>", "$1", "For each i, A[i] is odd"},
    {"opening", "<for> ,/:? <statement>", "(for $1 $2)", "For each i, A[i] is odd"},
    {"statement", "in/for each <group> ,/:? <statement> | in <holders> ,/:? <statement>", "(in $1 $2)", "In A and B, element 0 is odd"},
    {"opening", "if/when/whenever <statement> ,? then/than <statement> | if/when/whenever <statement> , <statement>", "(if $1 $2)", "If n is odd, k is even"},
    {"statement", "if <statement> ,? then/than <statement> ,? and vice versa", "(and (if $1 $2) (if $2 $1))", "If n is odd then k is odd, and vice versa"},
    {"statement", "<statement> ,? and/but that? <clause> | <statement> ,/; <clause> | <statement> ,? and <opening>", "(and $1 $2)", "n is odd and k is even"},
    {"statement", "either <statement> ,? or else? <statement> | <statement> ,? or/unless else? <clause>", "(if (not $1) $2)", "n is odd, unless k is 1"},
    {"statement", "<statement> ,? <for> | <statement> ( <for> )", "(for $2 $1)", "A[i] is odd for each i"},
    {"statement", "<statement> ,? where/with <clause> | <statement> ( where <statement> )", "(where $1 $2)", "k is less than N, where N is the size of A"},
    {"statement", "<statement> ,? where <_legend> <prose>", "(legend $1 $2)", "S contains only 'R' and '.', where 'R' is a robot"},
    {"statement", "<statement> ,/;? nor <subject> <verbs>", "(and $1 (is $2 (not-any $3)))", "n will not be 1, nor will k be 2"},
    {"statement", "<statement> ,? if/when/whenever <clause>", "(if $2 $1)", "n is odd if k is 1"},
    {"statement", "<statement> ,? if and only if <clause> | <statement> iff <clause>", "(and (if $1 $2) (if $2 $1))", "n is odd if and only if k is 1"},
    {"legend", "<_quoted> be/represent/mean/indicate/stand | <_letters> represent/be", "", "S contains only 'R' and '.', where 'R' is a robot"},

    {"for", "for each/all/any <indexes>", "$1", "For each i, A[i] is odd"},
    {"indexes", "<_index-word>? <letters> <bounds>?", "(letters $1 (is $1 $2))", "For each i, A[i] is odd"},
    {"indexes", "<_index-word>? <letters> <bounds>? ,? <_such-that> <statement> | <_index-word>? <letters> <bounds>? ( <statement> ) | <_index-word>? <letters> <bounds>? ,/: <chain> ,", "(letters $1 (and (is $1 $2) $3))", "For each i such that i < k, A[i] is odd"},
    {"indexes", "[pair of] two? distinct <_index-word>? <letters> <bounds>?", "(letters $1 (is $1 (and distinct $2)))", "For all distinct i and j, A[i] != B[j]"},
    {"indexes", "<chain>", "(letters absent $1)", "A[i] is odd for all 1 <= i < k"},
    {"index-word", "valid/possible/applicable | index/integer/pair/value/position of? | <_thing-word> | <index-word> <_index-word>", "", "For each valid i, A[i] is odd"},
    {"letters", "<name> | ( <letters> )", "$1", "For each i, A[i] is odd"},
    {"letters", "<letters> <_comma> <name>", "(list $1 $2)", "For all i and j, A[i] < B[j]"},
    {"bounds", ",? <range> | ( <range> ) | = <span>", "$1", "For each i from 1 to k, A[i] is odd"},
    {"such-that", "such that | where/with/satisfying | for which", "", "For each i such that i < k, A[i] is odd"},
    {"comma", ", | and | , and", "", "n and k are odd"},

    {"clause", "no <noun> appear/be present? in both <ref> and <ref>", "(is (list $2 $3) disjoint)", "No value appears in both A and B"},
    {"clause", "<subject> <verbs>", "(is $1 $2)", "n is odd"},
    {"clause", "<subject> , where <statement> , <verbs>", "(where (is $1 $3) $2)", "N, where N is the size of A, is odd"},
    {"clause", "<chain> [be true] hold? | <_subject> satisfy <chain>", "$1", "n and k satisfy 1 <= n < k"},
    {"clause", "let <name> be/represent/= <amount> | <name> represent <amount>", "(is $1 (= $2))", "Let N be the size of A. N is odd"},
    {"clause", "no <members> may/can? <verbs> | none/neither of? <members> may/can? <verbs>", "(is $1 (not-any $2))", "No element of A is odd"},
    {"clause", "<how-many> of? <members> <verbs> | <_there-be> <quantity> <members> <_that> <verbs>", "(is (total (such $3 $2)) $1)", "At most 2 elements of A are odd"},
    {"clause", "not all/each/both of? <members> <verbs>", "(not (is $1 $2))", "Not all elements of A are odd"},
    {"clause", "some of? <members> <verbs>", "(not (is $1 (not-any $2)))", "Some element of A is odd"},
    {"clause", "<_there-be> <quantity> <charset> <_in> all? of? element of <ref>", "(is $3 (tally $1 (like character (among $2))))", "There is exactly one 'K' in the elements of G"},
    {"clause", "<being> <_in> <holders>", "(is $2 $1)", "There is exactly one 'K' in G"},
    {"clause", "<being>", "(is topic $1)", "S has 3 characters. There are no spaces"},
    {"being", "<_there-be> <contents> | there not be any? <absence> | no <absence>", "$1", "There are no duplicates in A"},
    {"clause", "only <chars> appear/be allowed/used/present? in <holders> | <chars> be only character in <holders>", "(is (parts character $2) (among $1))", "Only digits appear in S"},
    {"clause", "only character allowed/used? in <holders> be <chars>", "(is (parts character $1) (among $2))", "The only characters in S are 'a' and 'b'"},

    // What follows a thing is (pair HOLDERS TIMES).
    {"clause", "each/all of? integer/number/value <span> ,? <appearing>", "(is $2.1 (each-value $1 $2.2))", "Each integer from 1 to n appears in A"},
    {"clause", "no <noun> appear/be given? <_twice> in <holders> | no <noun> appear/be given? in <holders> <_twice> | each <noun> appear at most once in <holders>", "(is $2 (that (is (parts $1 it) distinct)))", "No letter appears twice in S"},
    {"clause", "both? <thing> each/both? <appearing>", "(is $2.1 (tally $2.2 $1))", "'K' appears exactly once in G"},
    {"clause", "each/all of? <thing> <appearing>", "(is $2.1 (each-present $2.2 $1))", "Each value appears in A at most twice"},
    {"clause", "no <counted> <appearing>", "(is $2.1 (each-present (not $2.2) $1))", "No letter appears more than 3 times in S"},
    {"appearing", "appear <times> in <holders>", "(pair $2 $1)", "'K' appears exactly once in G"},
    {"appearing", "appear in <holders> <times>", "(pair $1 $2)", "'K' appears in G exactly once"},
    {"appearing", "appear/be present? in <holders>", "(pair $1 (>= 1))", "'K' appears in G"},
    {"appearing", "not appear/be present? in <holders>", "(pair $1 (= 0))", "'K' does not appear in G"},

    {"clause", "no <group> appear/be given? <_twice> | each <group> appear at most once | no <group> be duplicate | <_no-two> of? <holders> be same/equal/alike [to each other] | <_any-two> <group> be distinct", "(is $1 distinct)", "No two elements of A are equal"},
    {"clause", "<_no-two> <group> contain/share same/equal <aspect> | <_any-two> <group> contain distinct <aspect>", "(is $1 (unlike $2))", "No two elements of G have the same length"},
    {"clause", "<_no-two> <neighbours> be same/equal | <_any-two>? <neighbours> be distinct", "(is $1 (!= next))", "No two adjacent elements of A are equal"},
    {"clause", "<_any-two>? <neighbours> differ by <quantity> | absolute? difference between/of <_any-two>? <neighbours> be <quantity>", "(is $1 (that (is (abs (- next it)) $2)))", "Adjacent elements of A differ by at most 5"},
    {"neighbours", "consecutive/neighboring <group>", "(in-a-line $1)", "Adjacent elements of A are distinct"},
    {"clause", "<_any-two> distinct? <group> differ by <quantity> | absolute? difference between/of <_any-two> distinct? <group> be <quantity>", "(is (gap $1) $2)", "Any two elements of A differ by at least 2"},
    {"clause", "<_any-two>? consecutive? <group> be separated by <separator>", "(is $1 (separated $2))", "S is a list of integers. Consecutive integers in S are separated by a space"},
    {"clause", "each <charset> <source> be immediately/directly? <company>", "(is $2 (spacing $1 $3))", "Each dash in S is followed by a letter"},
    {"company", "preceded by <charset> -> (preceded $1) | followed by <charset> -> (followed $1) | "
                "surrounded by two? <charset> -> (and (preceded $1) (followed $1))", listed, "Each dash in S is ~ a letter"},
    {"clause", "parenthese/bracket <source> be balanced/matched", "(is $1 balanced)", "The parentheses in S are balanced"},
    {"clause", "<joining> <verbs>", "(is (joined $1) $2)", "When concatenated, G is a list of integers"},
    {"joining", "when/once concatenated together? ,? <holders> | <holders> ,? when/once concatenated together? [in order] ,?", "$1", "G, when concatenated, is a list of integers"},
    {"joining", "after concatenating <holders> <_result> | when/once <holders> be concatenated <_result>", "$1", "After concatenating G, the result is a list of integers"},
    {"result", "together? [in order] ,? resulting/concatenated string | together? [in order] ,? result/it", "", "After concatenating G, the result is a list of integers"},
    {"how-many", "<range> | exactly/either <options> | a <adjective> number of", "$1", "At most 2 elements of A are odd"},
    {"how-many", "only? <number> | only <name>", "(= $1)", "Only 2 elements of A are odd"},
    {"there-be", "there be/exist", "", "There are no duplicates in A"},
    {"that", "that/which | such that it", "", "There are 2 elements of A that are odd"},
    {"in", "in/among/across/of", "", "There are no duplicates in A"},
    {"twice", "twice | greater than once | multiple time | greater than one time", "", "No letter appears twice in S"},
    {"no-two", "no two/2 distinct? | no pair of distinct? | there be no two", "", "No two elements of A are equal"},
    {"any-two", "each/any two/2 | each/all/any pair of", "", "Any two elements of A are distinct"},

    {"chain", "<side> <link>", "(chain $1 $2)", "1 <= n < k"},
    {"link", "<sign> <side> <link>?", "($1 $2 $3)", "1 <= n < k"},
    {"side", "<sum> | <quoted> | <names>", "$1", "1 <= n, k <= 9"},
    {"sign", "< -> < | <= -> <= | > -> > | >= -> >= | = -> = | != -> !=", listed, "n ~ k"},
    {"chain", "<ref> < [<_ref> <] ... < <_ref>", "(is (series $1) (strictly ascending))", "A[0] < A[1] < ... < A[n]"},

    // How a story names a size.
    {"definition", "<name> be/represent/= [equal to] <size> | <name> , <size> | <name> ( <size> )", "(is $1 (= $2))", "N is the length of S.\nk < N"},
    {"definition", "<size> be/as <name> | <size> be given/denoted/called by/as? <name> | <size> ( <name> )", "(is $2 (= $1))", "Let the length of S be N.\nk < N"},
    {"definition", "<name> with/containing/of/contain exactly? <name> element/character", "(is $2 (= (size $1)))", "You get S, and S has N characters.\nk < N"},
    {"size", "number of element/string/character in/of <name> | length/size of <name>", "(size $1)", "N is the length of S.\nk < N"},
    {"size", "number of character in/of each/a element of <name> | length of each element of <name>", "(size (nth part 0 $1))", "M is the length of each element of G.\nk < M"},
    {"size", "<size> <plus> <number>", "($2 $1 $3)", "N is the length of S plus one.\nk < N"},
};
// clang-format on

const std::span<const Phrasing> clause_phrasings = clause_rows;

}  // namespace tckit::grammar
