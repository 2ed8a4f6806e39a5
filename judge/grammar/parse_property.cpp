// What follows "will be".
#include "grammar/characters.h"
#include "grammar/parser.h"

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
        &Parser::sorted,         &Parser::permutation,    &Parser::formatted,       &Parser::listed,
        &Parser::one_of_strings, &Parser::compared_size,  &Parser::same_size,       &Parser::sized,
        &Parser::string_of,      &Parser::coprime,        &Parser::alike,           &Parser::stepwise,
        &Parser::other_string,   &Parser::kind_of_number, &Parser::number_property,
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
    if (subjects[0].formula && subjects[0].formula->quantity.is_size()) eat("character/element");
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
