// Alphabets, spacing and the formats of strings.
#include "hunt/grammar/phrasings.h"

namespace tckit::grammar {

// clang-format off
constexpr Phrasing text_rows[] = {
    // A set of characters.
    {"chars", "[one of] <_following>? <char-list> | [one of] <_following>? { <char-list> } | either <char-list>", "$1", "S contains only 'a' and digits"},
    {"chars", "<char-item> ,/and/or and? <char-list> ( <char-list> )", "(narrowed (union $1 $2) $3)", "S contains only letters and dots ('a'-'z', '.')"},
    {"chars", "one of character? in? string? <quoted> | character from/in string? <quoted>", "(spelled $1)", "Each character of S is one of \"NSEW\""},
    {"following", "following <_number>? character/letter? :? | <_number> character/letter :? | character :", "", "S contains only the following 2 characters: 'a' and 'b'"},
    {"char-list", "<char-item>", "$1", "S contains only 'a' and digits"},
    {"char-list", "<char-item> , ... ,? <char-item>", "(from-to $1 $2)", "S contains only 'a', ..., 'f'"},
    {"char-list", "<char-item> ,? and/or/nor <char-list> | <char-item> , <char-list> | <char-item> ,? and '/' or <char-list> | <quoted> of <quoted>", "(union $1 $2)", "S contains only 'a' and digits"},
    {"gloss-list", "<_gloss> | both? <_char-class> | <gloss-list> <_comma> <_gloss> | <gloss-list> <_comma> <_char-class> | <gloss-list> or <_char-class>", "", "S contains only letters (both lowercase and uppercase) and '#'"},
    {"charset", "<char-item>", "$1", "S contains at most one 'a' or 'b'"},
    {"charset", "<alternatives>", "$1", "S contains at least one 'a' or 'b'"},
    {"alternatives", "<char-item> ,? or <charset> | <char-item> , <alternatives>", "(union $1 $2)", "S contains at least one 'a' or 'b'"},

    {"char-item", "a/single? <char-unit> character/letter/digit/sign? | a single <char-unit> | one of <char-unit>", "$1", "S contains only 'a' and digits"},
    {"char-item", "a? <char-class> character? only? ,/:? ( <char-list> ) letter/character? | a? <char-class> character? ,/:? <char-span> | a? <char-class> ( <bare-list> )", "(narrowed $1 $2)", "S consists of digits only ('1'-'6')"},
    {"char-item", "a? <char-class> between/from? <single> and/to <single>", "(narrowed $1 (from-to $2 $3))", "S contains only letters from a to f"},
    {"char-item", "a? <_word> <_gloss>? character/sign/mark? ( <char-list> ) | a? number/+/-/equal sign ( <char-list> )", "$1", "S contains only walls ('#') and plus signs ('+')"},
    {"char-item", "<char-item> for <_gloss> | <char-item> ( <_gloss-list> ) | <char-item> ( i.e./ascii <_prose> )", "$1", "S contains only '#' for walls and '.' for water"},
    {"char-unit", "<_char-word>? <quoted> | <_char-word>? <char-span> | <char-class> | <_char-word> ( <char-list> ) | digit <bare-list> | digit <char-class>", "$1", "S contains only 'a' and digits"},
    {"char-unit", "<_char-word>? with? ascii code/value/character? <codes> | <_char-word> whose ascii code/value be <codes>", "$1", "S contains only characters with ASCII codes from 32 to 126"},
    {"codes", "between/from/(? ascii? <number> and/to/through/- ascii? <number> )?", "(from-to (code $1) (code $2))", "S contains only ASCII characters (32-126)"},
    {"char-unit", "<_char-word>? between ascii <number> and ascii? <number>", "(from-to (code $1) (code $2))", "S contains only characters between ASCII 32 and 126"},
    {"named-chars", "<char-class>", "$1", "S contains letters"},
    {"named-chars", "<char-class> ( <char-list> )", "(narrowed $1 $2)", "S contains digits ('1'-'6')"},
    {"named-chars", "<named-chars> <_comma> <char-item> | <named-chars> , or <char-item>", "(union $1 $2)", "S contains letters and digits"},
    {"char-word", "character/letter/digit/uppercase/lowercase | uppercase/lowercase letter/character | punctuation mark/character?", "", "S contains only the letter 'a' and digits"},
    {"char-span", "from? '['? <quoted> -/to/through/... <quoted> ']'? | between <quoted> and <quoted> | in range <quoted> -/to/... <quoted> | '['? <single> -/through <single> ']'?", "(from-to $1 $2)", "S contains only 'a'-'f'"},
    {"bare-list", "<single>", "$1", "S contains only the digits 4 and 7"},
    {"bare-list", "<single> ,? and/or? <bare-list>", "(union $1 $2)", "S contains only the digits 4 and 7"},
    {"char-class", "lowercase/small letter/character? -> (from-to 'a 'z) | uppercase letter/character? -> (from-to 'A 'Z) | "
                   "decimal/numeric/numerical? digit -> (from-to '0 '9) | numeric/numeral character? -> (from-to '0 '9) | "
                   "nonzero digit -> (from-to '1 '9) | binary digit -> (from-to '0 '1) | printable ascii? character -> (from-to '_ '~) | "
                   "alphanumeric character? -> (union (from-to '0 '9) (union (from-to 'a 'z) (from-to 'A 'Z))) | zero -> '0 | one -> '1 | "
                   "underscore -> (code 95) | parenthese -> (from-to (code 40) (code 41))", listed, "S consists of ~ and commas"},
    {"char-class", "letter | alphabetical character | upper/uppercase -? and/or less/lowercase letter | less/lowercase -? and/or uppercase letter", "(union (from-to 'a 'z) (from-to 'A 'Z))", "S contains only letters"},
    {"char-class", "<mark>", "$1", "S contains only spaces and commas"},
    {"mark", "space -> '_ | period/dot -> '. | comma -> ', | hyphen/dash -> '- | question mark -> '? | exclamation mark/point -> '! | "
             "colon -> ': | semicolon -> '; | asterisk/star -> '*", listed, "S contains no ~"},
    {"char-class", "non -? <char-unit>", "(except $1)", "S contains at most one non-digit character"},
    {"char-class", "non -? <char-unit> ,? non -? <char-unit>", "(except (union $1 $2))", "S contains at most one non-space non-digit character"},
    {"contents", "a? ascii code/value of? <codes>", "(among $1)", "Each character of S has an ASCII value between 32 and 126"},
    {"state", "a? digit <span>", "(and (among (from-to '0 '9)) $1)", "Each character of S is a digit between 0 and k"},

    {"absence", "extra? leading zero/0 | extra? leading <_quoted> | extra zero", "(not padded)", "S has no leading zeros"},
    {"absence", "<spacing> <charset> [( <_quoted> )] | <spacing> occurrence of <charset>", "(spacing $2 $1)", "S has no leading spaces"},
    {"absence", "substring? <quoted> [as a substring]", "(not (has substring $1))", "S does not contain \"aa\""},
    {"spacing", "extra? leading -> leading | extra? trailing -> trailing | [two or greater] two/2? consecutive -> doubled | "
                "double/multiple -> doubled | greater than one consecutive -> doubled | extra -> (and leading (and trailing doubled))", listed, "S has no ~ spaces"},
    {"spacing", "<spacing> ,? or/and/nor <spacing> | <spacing> , <spacing> | <spacing> '/' <spacing>", "(and $1 $2)", "S has no leading or trailing spaces"},
    {"contents", "<_one> space between [each pair of] consecutive? <_noun>", "(spacing '_ doubled)", "S has a single space between words"},
    {"contents", "substring <quoted> | <amount> as a substring", "(has substring $1)", "S contains T as a substring"},
    {"state", "written/formatted/given <tail>", "$1", "S is written without leading zeros"},
    {"bare-tail", "with/padded a? leading zero if/as/when necessary/needed", "true", "S has 3 digits, with leading zeros if necessary"},
    {"one", "a? single | exactly? one/1 | a", "", "S has a single space between words"},

    // A format is made of pieces: see templates.cpp.
    {"state", "<_formatted> <form> | a string <_formatted> <form> | <_formatted>? <structure>", "(format $1)", "S is formatted as \"X Y\", where X and Y are integers"},
    {"state", "<_formatted> either? <forms> | of/in? one of following? <_number>? form/format :? <forms> | either <glossed-forms>", "(format $1)", "S is formatted as \"X:Y\" or \"X-Y\", where X and Y are integers"},
    {"form", "<quoted> | <glued>", "(template $1 absent)", "S is formatted as \"X Y\", where X and Y are integers"},
    {"glued", "<name> =:/,/-/./; <name> | <glued> =:/,/-/./; <name>", "(glued $1 $2 $3)", "S is in the format hh:mm, where hh and mm are integers"},
    {"glued", "<name> <name> | <glued> <name>", "(glued $1 '_ $2)", "S is formatted as <x> <y>, where <x> and <y> are integers"},
    {"forms", "<form> ,? or? <_formatted>? <form> | <form> ,? or? <_formatted>? <forms>", "(choice $1 $2)", "S is formatted as \"X:Y\" or \"X-Y\", where X and Y are integers"},
    {"glossed-forms", "<glossed-form> ,? or <glossed-form> | <glossed-form> , <glossed-forms>", "(choice $1 $2)", "S is either \"X:Y\" (where X and Y are odd) or \"X-Y\" (where X and Y are even)"},
    {"glossed-form", "<quoted> ,? where <statement> | <quoted> ( where <statement> )", "(template $1 $2)", "S is either \"X:Y\" (where X and Y are odd) or \"X-Y\" (where X and Y are even)"},
    {"glossed-form", "<form>", "$1", "S is either \"0\" or \"X-Y\", where X and Y are even"},
    {"state", "<_formatted>? exactly? <_as-above>", "(format story)", "S has the form \"X Y\".\nS is formatted as described in the statement. X and Y are integers"},
    {"contents", "<structure> | following? form/format :? <form>", "(format $1)", "S contains a list of integers"},
    {"verb", "follow/match/take/use form/format/pattern :? <form>", "(format $1)", "S follows the format \"X Y\", where X and Y are integers"},
    {"bare-tail", "each? <_formatted> <form>", "(that (is (parts part it) (format $1)))", "G has 3 elements formatted as \"X Y\", where X and Y are integers"},
    {"bare-tail", "each? be? separated by/with <separator> | with <separator> between [each pair of] consecutive? <_ref>", "(format (items $1 absent))", "S is a list of integers separated by commas"},
    {"formatted", "formatted exactly? as/like? follow? :? | formatted/given? in/of following? form/format of? :? | given/written as", "", "S is formatted as \"X Y\", where X and Y are integers"},
    {"as-above", "as? given/represent above/earlier | as? given/mentioned/stated? in problem? statement/note/description above? | ( <_as-above> )", "", "n is odd, as stated in the statement"},

    {"structure", "<list> | <list> ,? or be? a? empty string? | a? empty string? ,? or <list>", "$1", "S is a list of integers"},
    {"structure", "<piece> ,? <_followed-by> <pieces>", "(sequence $1 $2)", "S is an integer followed by a letter"},
    {"structure", "<piece> and <piece> ,? separated by <separator>", "(sequence $1 (sequence (literal $3) $2))", "S is an integer and a letter, separated by a space"},
    {"pieces", "<piece>", "$1", "S is an integer followed by a letter"},
    {"pieces", "<piece> ,? <_followed-by> <pieces> | <piece> ,? and <piece>", "(sequence $1 $2)", "S is an integer, then a space, then a letter"},
    {"followed-by", "and? followed by | and? then", "", "S is an integer followed by a letter"},
    {"piece", "<separator>", "(literal $1)", "S is an integer, then a space, then a letter"},
    {"piece", "a? <char-item>", "(field absent (single $1))", "S is an integer followed by a letter"},
    {"piece", "a <item> | <list>", "$1", "S is an integer followed by a letter"},
    {"piece", "a <item> <tail>", "(with $1 $2)", "S is an integer with no leading zeros, followed by a letter"},
    {"piece", "either? <options> | a? sequence/string of <run>", "(field absent $1)", "S is an integer followed by \"am\" or \"pm\""},
    {"run", "<chars>", "(and (that (is (size it) (>= 1))) (among $1))", "S is an integer followed by a string of letters"},
    {"piece", "<quantity> <chars>", "(field absent (and (that (is (size it) $1)) (among $2)))", "S is an integer followed by at most 3 letters"},
    {"state", "a <list-size>? sequence/string of/containing only? <chars>", "(and (that (is (size it) $1)) (among $2))", "S is a nonempty string of 'a' and 'b'"},
    {"state", "a <list-size>? sequence/string of/containing distinct <chars>", "(and (that (is (size it) $1)) (and (among $2) (that (is (parts character it) distinct))))", "S is a string of distinct letters"},
    {"state", "a sequence/string <tail> | a string of <contents>", "$1", "S is a string of 3 letters"},

    {"list", "a? valid? <list-size>? ,? <separated>? list/sequence/set of <separated>? <items>", "(items (either $2 $3) $4 $1)", "S is a list of integers"},
    {"list", "a? valid? <_list-size>? ,? <separated>? list/sequence/set of <quantity> <separated>? <items>", "(items (either $1 $3) $4 $2)", "S is a list of 3 integers"},
    {"list", "a? <quantity>? <separated> <items>", "(items $2 $3 $1)", "S contains 3 comma-separated integers"},
    {"list", "<quantity> <items>", "(items unsaid $2 $1)", "S contains 3 integers"},
    {"list-size", "nonempty -> (>= 1) | (? possibly empty )? -> (>= 0)", listed, "S is a ~ list of integers"},
    {"separated", "single? -? <mark> -? separated", "$1", "S is a comma-separated list of integers"},
    {"separator", "<_one>? <mark> character? [( <_quoted> )] | <_one>? <quoted> character?", "$1", "S is a list of integers separated by commas"},
    {"items", "<item>", "$1", "S is a list of integers"},
    {"items", "distinct <item>", "(varied $1)", "S is a list of distinct integers"},
    {"item", "<numeric> <range>?", "(field (noun 'integer) (and integer (and $1 $2)))", "S is a list of integers between 1 and 9"},
    {"item", "<noun> | <noun> of <_thing-word>", "(field $1 true)", "S is a list of names. Each name has 3 letters"},
    {"item", "<noun> from/in/of <holders>", "(field $1 (= (some (parts member $2))))", "S is a list of names from G"},
    {"item", "<item> ,? <_formatted>? <form>", "(with $1 (format $2))", "S is a list of pairs \"X,Y\", where X and Y are integers"},
};
// clang-format on

const std::span<const Phrasing> text_phrasings = text_rows;

}  // namespace tckit::grammar
