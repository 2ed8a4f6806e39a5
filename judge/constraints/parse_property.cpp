// What follows "will be".
#include "constraints/characters.h"
#include "constraints/parser.h"

namespace tckit::rules {
namespace {

struct Adjective {
    std::string_view word;
    Op op;
    int other;
    bool negated;
};

constexpr Adjective adjectives[] = {
    {"positive", Op::AtMost, 0, true}, {"nonpositive", Op::AtMost, 0, false},
    {"negative", Op::Less, 0, false},  {"nonnegative", Op::Less, 0, true},
    {"nonzero", Op::Equal, 0, true},   {"even", Op::MultipleOf, 2, false},
    {"odd", Op::MultipleOf, 2, true},
};

bool has_fraction(const Formula& formula) {
    for (const Formula& operand : formula.operands) {
        if (has_fraction(operand)) return true;
    }
    return !formula.constant.is_exact();
}

}  // namespace

bool Parser::property(const Subjects& subjects) {
    if (attempt([&] { return mirrored(subjects); }) || attempt([&] { return distinct(subjects); }))
        return true;
    if (are_characters(subjects)) {
        return attempt([&] {
            if (eat("distinct from/than")) negated_ = !negated_;
            eat("equal to?|=|only");
            const auto allowed = read_characters(cursor_);
            return allowed && restrict_characters(subjects, *allowed);
        });
    }
    constexpr bool (Parser::*properties[])(const Subjects&) = {
        &Parser::sorted,         &Parser::permutation,   &Parser::formatted,      &Parser::listed,
        &Parser::one_of_strings, &Parser::compared_size, &Parser::same_size,      &Parser::sized,
        &Parser::string_of,      &Parser::coprime,       &Parser::kind_of_number, &Parser::number_property,
    };
    if (cursor_.sees("of a? same/equal/length/size|of exactly/between")) cursor_.take();
    for (const auto one : properties) {
        if (attempt([&] { return (this->*one)(subjects); })) return true;
    }
    // A string that is "a digit" is one character long.
    const auto allowed = are_text(subjects) && !negated_ ? read_characters(cursor_) : std::nullopt;
    return allowed && restrict_characters(subjects, *allowed) &&
           require(formula(Op::Equal, blank(), constant(1)), subjects, Measure::Length);
}

// a non-empty string of letters
bool Parser::string_of(const Subjects& subjects) {
    eat("a");
    if (negated_ || !are_text(subjects) || (cursor_.sees("nonempty") && !sized(subjects))) return false;
    if (!eat("string/sequence/word of/consist/contain")) return false;
    exhaustive_ = true;
    return contents(subjects);
}

// between 1 and 50. Said of a plain string, that may mean its length, and is left unread.
bool Parser::number_property(const Subjects& subjects) {
    const auto pattern = amount();
    if (!pattern) return false;
    for (const Subject& subject : subjects) {
        if (!type_of(subject).is_text()) continue;
        bool numeral = is_field(subject);
        for (const Rule& rule : meaning_.rules) {
            numeral |= rule.kind == Rule::Kind::Numeral && rule.variable == subject.variable;
        }
        if (!numeral || has_fraction(*pattern)) return false;
    }
    return require(*pattern, subjects, Measure::Value);
}

std::optional<Formula> Parser::adjective() {
    if (eat("exact/integer/nonnegative? power of 2/two")) return formula(Op::PowerOfTwo, blank());
    if (eat("prime")) return formula(Op::Prime, blank());
    if (cursor_.sees("strictly positive/negative")) cursor_.take();
    for (const Adjective& known : adjectives) {
        if (!eat(known.word)) continue;
        const Formula plain = formula(known.op, blank(), constant(known.other));
        return known.negated ? formula(Op::Not, plain) : plain;
    }
    return std::nullopt;
}

// A and B will be relatively prime; A will be coprime to B
bool Parser::coprime(const Subjects& subjects) {
    if (!eat("relatively prime|coprime|co - prime")) return false;
    const bool has_object = eat("to/with");
    const bool is_pair =
        subjects.size() == 2 && (subjects[1].item != at_each || subjects[1].item_letter != 0);
    const auto other = has_object ? expression()
                       : is_pair  ? measure_of(subjects[1], Measure::Value)
                                  : std::nullopt;
    return other && require(formula(Op::Equal, formula(Op::Gcd, blank(), *other), constant(1)),
                            has_object ? subjects : Subjects{subjects[0]}, Measure::Value);
}

// a positive integer; odd; a two-digit number
bool Parser::kind_of_number(const Subjects& subjects) {
    eat("a");
    if (eat("distinct") && !distinct_items(subjects)) return false;
    if (cursor_.peek().kind == Token::Kind::Number) {
        const Formula width = formula(Op::Equal, blank(), constant(cursor_.take().number));
        if (!eat("-? digit") || !require(width, subjects, Measure::Length)) return false;
    }
    int said = 0;
    for (; const auto quality = adjective(); ++said) {
        if (!require(*quality, subjects, Measure::Value)) return false;
    }
    const bool is_integer = eat("integer value/number?|whole number");
    if (!is_integer && !eat("number/value") && said == 0) return false;
    if (negated_) return said == 1;
    for (const Subject& subject : subjects) {
        const Type type = type_of(subject);
        if (is_integer && type.is_double()) return false;
        if (type.is_text() && !is_integer && !cursor_.sees("between")) return false;  // it may have a point
        if (!measure_of(subject, Measure::Value)) return false;
    }
    eat("with a? value");
    return true;
}

bool Parser::restrict_characters(const Subjects& subjects, CharSet allowed) {
    if (!are_text(subjects)) return false;
    for (const Subject& subject : subjects) {
        const bool is_array = scope_.variables[subject.variable].type.is_array;
        Alphabet alphabet{negated_ ? ~allowed : allowed};
        if (is_array && subject.item != at_whole) alphabet.item = subject.item;
        if (subject.column != at_whole) alphabet.column = subject.column;
        if (subject.item_letter != 0 && subject.item_letter == subject.column_letter) {
            alphabet.cells = Alphabet::Cells::Diagonal;
        } else if (off_diagonal_) {
            if (subject.item_letter == 0 || subject.column_letter == 0) return false;
            alphabet.cells = Alphabet::Cells::OffDiagonal;
        }
        meaning_.rules.push_back({Rule::Kind::Alphabet, subject.variable, alphabet});
    }
    return true;
}

// symmetric; A[i][j] will equal A[j][i]; A[i][j] and A[j][i] will be the same
bool Parser::mirrored(const Subjects& subjects) {
    if (negated_ || !are_text(subjects)) return false;
    const Subject& a = subjects.front();
    if (eat("symmetric/symmetrical")) return type_of(a).is_array && add_rule(Rule::Kind::Symmetric, subjects);
    if (!eat("equal to?|same as/to?|=")) return false;
    const auto others =
        subjects.size() == 1 ? subject_group(false) : Subjects(subjects.begin() + 1, subjects.end());
    if (!others || others->size() != 1) return false;
    const Subject& b = others->front();
    if (a.variable != b.variable || a.item_letter == 0 || a.column_letter == 0) return false;
    if (a.item_letter == a.column_letter || a.item_letter != b.column_letter ||
        a.column_letter != b.item_letter) {
        return false;
    }
    return add_rule(Rule::Kind::Symmetric, {{a.variable}});
}

// either "Yes" or "No"
bool Parser::one_of_strings(const Subjects& subjects) {
    eat("equal to");
    eat("either|one of following? string/word/value? :?");
    const bool braced = eat("{");
    std::vector<std::string> texts;
    std::size_t end = cursor_.position;
    do {
        if (cursor_.peek().kind != Token::Kind::Quoted) break;
        texts.push_back(cursor_.take().spelling);
        end = cursor_.position;
    } while (eat(",? or/and|,"));
    cursor_.position = end;
    // A lone quotation is more often a pattern than the only value.
    return texts.size() > 1 && (!braced || eat("}")) && are_text(subjects) &&
           add_rule(Rule::Kind::OneOf, subjects, texts);
}

bool Parser::distinct(const Subjects& subjects) {
    if (!eat(negated_ ? "equal/same" : "a? distinct") ||
        cursor_.sees("from/than/to/as/number/length/integer"))
        return false;
    const bool was_negated = std::exchange(negated_, false);
    // "The elements will not be equal" may mean only that they are not all equal.
    const bool done = (!was_negated || subjects.size() == 2) && distinct_items(subjects);
    negated_ = was_negated;
    return done;
}

bool Parser::distinct_items(const Subjects& subjects) {
    const Subject& first = subjects.front();
    if (subjects.size() == 1) {
        if (first.formula) return false;
        if (const Variable& words = scope_.variables[first.variable]; words.is_list) {
            return (within_item_ || !scope_.variables[words.owner].type.is_array) &&
                   add_rule(Rule::Kind::DistinctWords, {{words.owner}});
        }
        const bool is_array = scope_.variables[first.variable].type.is_array;
        if (first.column == at_whole) return is_array && add_rule(Rule::Kind::Distinct, subjects);
        // The characters of an array may be distinct in each element or in all of them.
        return first.column == at_each && first.column_letter == 0 &&
               (!is_array || first.item_letter != 0 || within_item_) &&
               add_rule(Rule::Kind::DistinctCharacters, {{first.variable}});
    }
    for (std::size_t a = 0; a < subjects.size(); ++a) {
        const Subject& subject = subjects[a];
        const bool paired = subject.item != at_each || subject.item_letter != 0;
        if (!is_field(subject) && (!paired || type_of(subject).is_text())) return false;
        for (std::size_t b = 0; b < a; ++b) {
            const auto other = measure_of(subjects[b], Measure::Value);
            if (!other) return false;
            if (!require(formula(Op::Not, formula(Op::Equal, blank(), *other)), {subject}, Measure::Value))
                return false;
        }
    }
    return true;
}

// Plain "ascending" is read as allowing ties: only "strictly" rules them out.
bool Parser::sorted(const Subjects& subjects) {
    eat("sorted/given/listed/arranged? in? a?");
    const bool strictly = eat("strictly/strict");
    const bool ascending = eat("ascending/nondescending");
    if (!ascending && !eat("descending/nonascending")) return false;
    const bool alphabetical = eat("alphabetical/lexicographical/lexicographic");
    eat("order/sequence");
    for (const Subject& subject : subjects) {
        if (subject.formula || !scope_.variables[subject.variable].type.is_array) return false;
        if (type_of(subject).is_text() != alphabetical) return false;
    }
    return add_rule(ascending ? Rule::Kind::Ascending : Rule::Kind::Descending, subjects) &&
           (!strictly || add_rule(Rule::Kind::Distinct, subjects));
}

// a permutation of 1 to N; each integer between 1 and N exactly once
bool Parser::permutation(const Subjects& subjects) {
    const bool named_so = eat("a permutation of all? integer/number?");
    if (!named_so && !eat("each/all of? integer/number")) return false;
    eat("between/from");
    const auto low = expression();
    const auto high = eat("and/to/through/...") ? expression() : std::nullopt;
    if (!low || !high || negated_ || (!named_so && !eat(",? exactly once")) || are_text(subjects))
        return false;
    const auto items = narrowed(subjects, "element", at_each, 0);
    const Formula size = formula(Op::Add, formula(Op::Subtract, *high, *low), constant(1));
    return items && require(between(*low, *high), *items, Measure::Value) &&
           require(formula(Op::Equal, blank(), size), subjects, Measure::Count) &&
           add_rule(Rule::Kind::Distinct, subjects);
}

// start with a letter; not start or end with a space
bool Parser::affix(const Subjects& subjects) {
    const bool starts = eat("start");
    const bool ends = eat(!starts ? "end" : negated_ ? "or/nor end" : "and end");
    const auto allowed = (starts || ends) && eat("with/in") ? read_characters(cursor_) : std::nullopt;
    if (!allowed) return false;
    for (const Position column : {0, at_last}) {
        if (!(column == 0 ? starts : ends)) continue;
        const auto characters = narrowed(subjects, "character", column, 0);
        if (!characters || !restrict_characters(*characters, *allowed)) return false;
    }
    return negated_ || require(formula(Op::Less, constant(0), blank()), subjects, Measure::Length);
}

}  // namespace tckit::rules
