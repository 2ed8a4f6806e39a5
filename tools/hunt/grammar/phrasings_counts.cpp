// What follows "contain": how many of what.
#include "hunt/grammar/phrasings.h"

namespace tckit::grammar {

// clang-format off
constexpr Phrasing count_rows[] = {
    // A quantity is a predicate for the count.
    {"quantity", "<range> | exactly/either? <options> | <options> exactly | a <adjective> number of", "$1", "A has 3 elements"},
    {"quantity", "a/only single/one -> (= 1) | exactly a single -> (= 1) | no -> (= 0) | a -> (>= 1)", listed, "There is ~ element of A that is odd"},
    {"times", "<quantity> time", "$1", "'a' appears 3 times in S"},
    {"times", "exactly/only? <once>", "(= $1)", "'a' appears exactly once in S"},
    {"times", "<compared> <once>", "($1 $2)", "'a' appears at least once in S"},
    {"once", "once -> 1 | twice -> 2", listed, "'a' appears at most ~ in S"},

    {"contents", "<quantity> <chars> | <quantity> character <charset> | <quantity> character ( <chars> )", "(and (that (is (size it) $1)) (filled $2 $1))", "S has between 1 and 9 digits"},
    {"contents", "<quantity> distinct <chars>", "(all-distinct $1 (and (that (is (size it) $1)) (and (filled $2 $1) (that (is (parts character it) distinct)))))", "S has between 1 and 9 distinct digits"},
    {"contents", "<quantity> distinct <noun>", "(all-distinct $1 (and (tally $1 (like $2 true)) (that (is (parts $2 it) distinct))))", "A has between 1 and 9 distinct integers"},
    {"contents", "<quantity> distinct <counted>", "(that (is (variety (parts-like $2 it)) $1))", "S has at most 2 different letters"},
    {"contents", "<quantity> <thing> long?", "(tally $1 $2)", "A has 3 elements"},
    {"contents", "<quantity> occurrence of same/any <counted>", "(denied (not (each-present (not $1) $2)))", "S will not contain more than 7 occurrences of the same character"},
    {"contents", "a total of <quantity> <counted> | <quantity> <counted> in total", "(that (is (count (parts-like $2 it)) $1))", "G has a total of at most 99 characters"},
    {"contents", "a <adjective> number of =element/character ,? <range>", "(tally (and $1 $3) (like (noun $2) true))", "A has an even number of elements between 2 and 50"},
    {"contents", "<thing> <times>", "(tally $2 $1)", "A contains 0 exactly once"},
    {"contents", "each of? <thing> <times>", "(each-present $2 $1)", "S contains each letter at most twice"},
    {"contents", "each/all of? integer/number/value <span> ,? <times>", "(each-value $1 $2)", "A contains each integer from 1 to n exactly twice"},
    {"contents", "<valued>", "(tally (>= 1) $1)", "A contains 0"},
    {"contents", "<ordinal> <noun> <source>", "(tally (>= 1) (like member (= (nth $2 $1 $3))))", "A contains the first element of B"},
    {"contents", "corresponding <noun>", "(tally (>= 1) (like part (= (parts $1 absent))))", "Each element of G is formatted as \"<seal> <city>\" • Each seal is a letter • Each city is letters • No city contains the corresponding seal"},
    {"contents", "character/letter? <quoted>", "(denied (tally (>= 1) (like character (among $1))))", "No element of G contains 'a'"},
    {"contents", "a single? <numeric> <range>?", "(and $1 $2)", "S contains a single integer between 1 and 9"},
    {"contents", "<named-chars>", "(that (is (parts character it) (among $1)))", "S contains letters and digits"},
    {"contents", "no/not <absence>", "$1", "There are no duplicates in A"},
    {"contents", "all? distinct <noun>", "(that (is (parts $1 it) distinct))", "A contains distinct elements"},
    {"contents", "<numeric> <range>?", "(that (is (parts integer it) (and $1 $2)))", "A contains positive integers"},
    {"contents", "a? value of? <states>", "$1", "n has a value of 3"},
    {"contents", "a? absolute value of? <quantity>", "(that (is (abs it) $1))", "n has an absolute value of at most 9"},
    {"contents", "a? length/size of? <quantity> character? | a? <adjective> length/size", "(that (is (size it) $1))", "S has an even length"},
    {"contents", "<contents> ,? and <contents> | <contents> , <contents>", "(and $1 $2)", "S contains at least one 'a' and at most two 'b's"},

    // Counts beside other counts.
    {"contents", "exactly? <as-many> <counted> as/than in? <holders> contain?", "(tally ($1 (count (parts-like $2 $3))) $2)", "A has more elements than B"},
    {"contents", "exactly? <as-many> <counted> as/than [there be] <counted> in <holders>", "(tally ($1 (count (parts-like $3 $4))) $2)", "A has as many elements as there are characters in S"},
    {"contents", "exactly? <as-many> <counted> as/than <holders> contain <counted>", "(tally ($1 (count (parts-like $4 $3))) $2)", "A has as many elements as S has characters"},
    {"contents", "exactly? <_same> number of <counted> as <amount> | a number of <counted> equal to <amount>", "(tally (= $2) $1)", "A has a number of elements equal to n"},
    {"contents", "<as-many> <counted> as/than/and <counted> character?", "(that (is (count (parts-like $2 it)) ($1 (count (parts-like $3 whole)))))", "S has more 'a's than 'b's"},
    {"as-many", "as many -> = | a? same/equal number of -> = | greater -> > | less -> < | no greater -> <= | at most as many -> <= | "
                "no less -> >= | at least as many -> >=", listed, "A has ~ elements than B"},
    {"contents", "exactly? <offset> <counted> as/than <holders>", "(tally (= ($1 (count (parts-like $2 $3)) $1.1)) $2)", "A has one more element than B"},
    {"offset", "<atom> greater -> (+ $1) | <atom> less -> (- $1) | <atom> time as many -> (* $1)", listed, "A has 2 ~ elements than B"},
    {"contents", "exactly? <_same> <aspect> each? [as each/any/all other <_noun>?]", "(alike $1)", "A and B have the same number of elements"},
    {"contents", "distinct <aspect>", "(unlike $1)", "S and T have different lengths"},
    {"contents", "<_same> <aspect> <also>", "(and (alike $1) (that (is $1 $2)))", "A and B have the same number of elements, between 1 and 9"},
    {"also", ",? [which be] <range> | ( <range> ) | , <options>", "$1", "S and T have the same length (at most 9)"},
    {"contents", "<_same> length/size as <holders>", "(that (is (size it) (= (size $1))))", "S has the same length as T"},
    {"same", "same | a? equal", "", "S and T have equal lengths"},
    {"aspect", "length/size -> (size it) | value -> it", listed, "All elements of G have the same ~"},
    {"aspect", "number of <counted>", "(count (parts-like $1 it))", "No two elements of G have the same number of 'a's"},
    {"aspect", "<noun>", "(parts $1 it)", "Each element of G is formatted as \"X DAY\", where X and DAY are integers. No two elements of G have the same day"},

    // What is counted: (like NOUN PREDICATE), or a list of those, each counted by itself.
    {"thing", "<counted>", "$1", "A has 3 elements"},
    {"thing", "<thing> <_comma> <counted>", "(list $1 $2)", "There is exactly one occurrence each of 'A' and 'B' in S"},
    {"thing", "<thing> <_comma> <number> <counted>", "(list $1 (again $2 $3))", "S contains at least one 'a' and two 'b's"},
    {"counted", "<noun>", "(like $1 true)", "A has 3 elements"},
    {"counted", "[occurrence each? of] a? <charset>", "(like character (among $1))", "S contains at most one 'a' or 'b'"},
    {"counted", "[occurrence each? of] <valued>", "$1", "A contains at most one 0"},
    {"counted", "[occurrence each? of] element/value/string? <quoted> | <quoted> element/value | <number> value", "(like member (= $1))", "G contains at most one \"ab\""},
    {"counted", "<adjective> <noun>", "(like $2 $1)", "A contains exactly one odd element"},
    {"counted", "<noun> <_that> <verb> | <noun> equal to <values> | <noun> <bound> | <noun> with value <states>", "(like $1 $2)", "A contains exactly one element greater than 5"},
    {"counted", "<noun> other than <object> | <noun> not equal to <object>", "(like $1 (!= $2))", "A contains at most one element other than 0"},
    {"valued", "element/value? <plain-value> -> (like member (= $1)) | number/integer <plain-value> -> (like integer (= $1))", listed, "A contains ~ 7"},
    {"plain-value", "<number> | <name>", "$1", "A contains 0"},
    {"plain-value", "- <number>", "(- 0 $1)", "A contains -1"},

    // What follows "contain no".
    {"absence", "duplicate | two equal/same <_noun>", "(that (is (parts part it) distinct))", "A contains no duplicates"},
    {"absence", "duplicate <noun> | same? <noun> <_twice>", "(that (is (parts $1 it) distinct))", "S contains no repeated letters"},
    {"absence", "duplicate <name>", "(that (is (parts (noun $1) it) distinct))", "Each element of G is formatted as \"X Y\", where X and Y are integers. G contains no duplicate X"},
    {"absence", "<counted>", "(tally (= 0) $1)", "S does not contain any digits"},
    {"absence", "<absence> ,? or/nor/and no? <absence> | <absence> , no? <absence>", "(and $1 $2)", "S does not contain any leading spaces or consecutive dots"},
};
// clang-format on

const std::span<const Phrasing> count_phrasings = count_rows;

}  // namespace tckit::grammar
