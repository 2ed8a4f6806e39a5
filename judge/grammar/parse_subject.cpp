// What a sentence is about.
#include "grammar/parser.h"

namespace tckit::rules {
namespace {

struct Ordinal {
    std::string_view pattern;
    Position position;
    char letter = 0;
};

constexpr Ordinal ordinals[] = {
    {"first", 0},          {"second", 1},         {"third", 2},
    {"fourth", 3},         {"last", at_last},     {"ith", at_each, 'i'},
    {"jth", at_each, 'j'}, {"kth", at_each, 'k'}, {"corresponding", at_each, 'i'},
};

constexpr int largest_index = 1000;

std::string_view without_angles(std::string_view name) {
    return name.size() > 2 && name[0] == '<' ? name.substr(1, name.size() - 2) : name;
}

// Authors capitalise a name that opens a sentence. But n and N are often two things.
bool same_but_for_case(std::string_view a, std::string_view b) {
    if (a.size() != b.size() || a.size() < 2) return false;
    for (std::size_t at = 0; at < a.size(); ++at) {
        if ((a[at] | ' ') != (b[at] | ' ')) return false;
    }
    return true;
}

}  // namespace

std::optional<Parser::Subjects> Parser::subject_list() {
    if (!topic_.empty() && eat("it")) return topic_;
    Subjects all;
    std::size_t end = cursor_.position;
    eat("both|each/all of");
    do {
        const std::size_t start = cursor_.position;
        if (const auto values = attempt([&] { return measurement(true); });
            values && !cursor_.sees("+/-/*")) {
            for (const Formula& value : *values) all.push_back({.formula = value});
        } else {
            cursor_.position = start;
            const auto group = attempt([&] {
                auto found = subject_group(true);
                return cursor_.sees("+/-/*/^") || cursor_.peek().word == "/" ? std::nullopt : found;
            });
            const auto value = group ? std::nullopt : expression();
            if (group) {
                all.insert(all.end(), group->begin(), group->end());
            } else if (value && value->op != Op::Constant) {
                all.push_back({.formula = value});
            } else {
                break;
            }
        }
        end = cursor_.position;
    } while (eat(",? and/nor|,"));
    cursor_.position = end;
    return all.empty() ? std::nullopt : std::optional(all);
}

// A selection, or names. Only if `several` does it run on over "and".
std::optional<Parser::Subjects> Parser::subject_group(bool several) {
    if (nesting_ >= deepest_nesting) return std::nullopt;
    ++nesting_;
    auto all = attempt([&] { return selection(several); });
    --nesting_;
    if (all) return all;
    all = attempt([&] { return named(); });
    while (all && several) {
        const auto more = attempt([&] { return eat(",? and/nor of/in?|,") ? named() : std::nullopt; });
        if (!more) break;
        all->insert(all->end(), more->begin(), more->end());
    }
    return all;
}

// each element of A and B; the first character in ...; element i of A
std::optional<Parser::Subjects> Parser::selection(bool several) {
    const bool determined = eat("each/all/any of?");
    std::pair<Position, char> place{at_each, 0};
    for (const Ordinal& ordinal : ordinals) {
        if (eat(ordinal.pattern)) place = {ordinal.position, ordinal.letter};
    }
    const bool also_last = several && place.first == 0 && eat("and/nor last");
    const bool plain = !determined && place == std::pair<Position, char>(at_each, 0);
    const std::size_t noun_position = cursor_.position;
    const bool is_name = attempt([&] { return named(); }).has_value();
    cursor_.position = noun_position;
    const std::string noun = cursor_.peek().word;
    if (!eat("element/character/string/integer/number/value/row")) return std::nullopt;
    if (const auto written = determined ? std::nullopt : attempt([&] { return index(); })) place = *written;
    if (is_name && (plain || determined) && !cursor_.sees("of/in")) return std::nullopt;
    const auto subjects = owners(several, noun == "character");
    if (!subjects) return std::nullopt;
    auto selected = narrowed(*subjects, noun, place.first, place.second);
    const auto last = also_last ? narrowed(*subjects, noun, at_last, 0) : std::nullopt;
    if (selected && last) selected->insert(selected->end(), last->begin(), last->end());
    return selected;
}

// What follows "each element". If nothing does: the topic, or the only parameter that fits.
std::optional<Parser::Subjects> Parser::owners(bool several, bool of_characters) {
    if (!topic_.empty() && eat("of/in it")) return topic_;
    if (eat("of/in/within both?|contained/represented/listed/given/appearing in"))
        return subject_group(several);
    Subjects found;
    for (const Subject& subject : topic_) {
        if (subject.formula) return std::nullopt;
        found.push_back({subject.variable, of_characters ? subject.item : at_whole});
    }
    return found.empty() ? only_parameter(of_characters) : found;
}

// The only parameter that is text, or else the only array.
std::optional<Parser::Subjects> Parser::only_parameter(bool of_text) const {
    Subjects found;
    for (std::size_t at = 0; at < scope_.example_characters.size(); ++at) {
        const Type type = scope_.variables[at].type;
        if (of_text ? type.is_text() : type.is_array) found.push_back({at});
    }
    return found.size() == 1 ? std::optional(found) : std::nullopt;
}

std::optional<Parser::Subjects> Parser::narrowed(Subjects subjects, std::string_view noun, Position position,
                                                 char letter) {
    for (Subject& subject : subjects) {
        const Type type = type_of(subject);
        const bool is_number = noun == "integer" || noun == "number";
        if (subject.column != at_whole) return std::nullopt;
        if (is_field(subject) && noun == "value" && position == at_each) continue;
        if (is_number && type.is_text()) {
            const auto list = list_in(subject);
            if (!list || position != at_each || letter != 0) return std::nullopt;
            within_item_ |= subject.item_letter != 0;
            subject = *list;
        } else if (noun != "character" && type.is_array) {
            subject.item = position;
            subject.item_letter = letter;
        } else if (type.scalar == Scalar::String && (noun == "character" || noun == "element")) {
            if (type.is_array && (position != at_each || letter != 0)) return std::nullopt;
            subject.column = position;
            subject.column_letter = letter;
        } else {
            return std::nullopt;
        }
    }
    return subjects;
}

// A; A[0]; A[i][j]; each <size> in files. A field's name may belong to several parameters.
std::optional<Parser::Subjects> Parser::named() {
    const bool determined = eat("each");
    const Token& token = cursor_.take();
    if (token.kind == Token::Kind::Quoted) return std::nullopt;
    Subjects found;
    for (const bool exactly : {true, false}) {
        const std::string_view written = without_angles(token.spelling);
        for (std::size_t at = 0; at < scope_.variables.size(); ++at) {
            const std::string_view name = without_angles(scope_.variables[at].name);
            const bool field = scope_.variables[at].owner != at;
            if (exactly ? name != written : !same_but_for_case(name, written)) continue;
            if (!field && written != token.spelling) continue;
            found.push_back({at, field && scope_.variables[at].type.is_array ? at_each : at_whole});
        }
        if (!found.empty()) break;
    }
    if (found.empty() || is_field(found.front()) != is_field(found.back())) return std::nullopt;
    if (is_field(found[0])) {
        attempt([&] {
            return found.size() == 1 && eat("in/of each element of|in/of") &&
                   cursor_.take().spelling ==
                       scope_.variables[scope_.variables[found[0].variable].owner].name;
        });
        return found;
    }
    std::optional<Subjects> result = found;
    while (result && eat("[")) {
        const auto place = index();
        if (!place || !eat("]")) return std::nullopt;
        zero_based_ = true;
        result = narrowed(*result, "element", place->first, place->second);
    }
    return determined && result && type_of(result->front()).is_array ? std::nullopt : result;
}

std::optional<std::pair<Position, char>> Parser::index() {
    const Token& token = cursor_.peek();
    if (attempt([&] { return named(); })) return std::nullopt;
    if (eat("i/j/k")) return std::pair(at_each, token.word[0]);
    if (token.kind != Token::Kind::Number || !token.number.is_exact() || largest_index < token.number) {
        return std::nullopt;
    }
    return std::pair(static_cast<Position>(cursor_.take().number.integer()), '\0');
}

std::optional<Formula> Parser::measure_of(const Subject& subject, Measure measure, const CharSet& counted) {
    if (subject.formula) return measure == Measure::Value ? subject.formula : std::nullopt;
    const Type type = type_of(subject);
    const bool of_array = measure == Measure::Count || measure == Measure::Sum;
    const bool of_text = !of_array && measure != Measure::Value;
    if (subject.column != at_whole || type.scalar == Scalar::Char) return std::nullopt;
    if (measure != Measure::Occurrences && type.is_array != of_array) return std::nullopt;
    if ((of_text && !type.is_text()) || (measure == Measure::Sum && type.is_text())) return std::nullopt;
    if (subject.item_letter != 0) {
        if (index_letter_ != 0 && index_letter_ != subject.item_letter) return std::nullopt;
        index_letter_ = subject.item_letter;
    }
    if (measure == Measure::Value && type.is_text()) {
        if (subject.item != at_each && subject.item != at_whole) return std::nullopt;
        meaning_.rules.push_back({Rule::Kind::Numeral, subject.variable});
    }
    const bool is_array = scope_.variables[subject.variable].type.is_array;
    return measured({subject.variable, measure, is_array ? subject.item : 0, counted});
}

Type Parser::type_of(const Subject& subject) const {
    if (subject.formula) return {Scalar::Long};
    if (subject.column != at_whole) return {Scalar::Char};
    const Type type = scope_.variables[subject.variable].type;
    return {type.scalar, type.is_array && subject.item == at_whole};
}

bool Parser::is_field(const Subject& subject) const {
    return !subject.formula && scope_.variables[subject.variable].owner != subject.variable;
}

bool Parser::are_characters(const Subjects& subjects) const {
    for (const Subject& subject : subjects) {
        if (type_of(subject).scalar != Scalar::Char) return false;
    }
    return true;
}

bool Parser::are_text(const Subjects& subjects) const {
    for (const Subject& subject : subjects) {
        if (!type_of(subject).is_text()) return false;
    }
    return true;
}

}  // namespace tckit::rules
