// Strings with a structure. Their parts become variables, so the rest of the grammar applies.
#include "grammar/parser.h"

namespace tckit::rules {
namespace {

constexpr std::size_t most_variables = 64;

constexpr std::string_view name_characters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

constexpr std::string_view spaces_between =
    ",? each? separated by/with a? single/one? space character?|"
    ",? each? separated by/with exactly one space character?";

// HH, MM, YYYY
bool shows_its_width(std::string_view name) {
    return name.size() > 1 && name.find_first_not_of(name[0]) == std::string_view::npos;
}

}  // namespace

// formatted as "X Y"; of the form "<name>:<score>"
bool Parser::formatted(const Subjects& subjects) {
    if (!eat("formatted as follow :?|formatted as/like?|formatted? in/of? form/format of?")) return false;
    eat(":");
    const std::string pattern =
        cursor_.peek().kind == Token::Kind::Quoted ? cursor_.take().spelling : bare_pattern();
    if (pattern.empty() || negated_) return false;
    for (const Subject& subject : subjects) {
        if (!add_format(subject, pattern)) return false;
    }
    return true;
}

// <x>:<y>, without quotes
std::string Parser::bare_pattern() {
    const auto is_field_at = [&](std::size_t ahead) {
        return cursor_.peek(ahead).kind == Token::Kind::Word && cursor_.peek(ahead).spelling.starts_with('<');
    };
    std::string pattern;
    while (is_field_at(0) || (!pattern.empty() && !cursor_.peek().after_space && is_field_at(1) &&
                              !cursor_.peek(1).after_space)) {
        if (!pattern.empty() && cursor_.peek().after_space) pattern += ' ';
        pattern += cursor_.take().spelling;
    }
    return pattern;
}

// The fields are what stands in angle brackets, or else every word.
bool Parser::add_format(const Subject& subject, std::string_view pattern) {
    if (!can_have_fields(subject) || pattern.find("..") != std::string_view::npos) return false;
    const bool angled = pattern.find('<') != std::string_view::npos;
    const Type type = scope_.variables[subject.variable].type;
    Rule format{Rule::Kind::Format, subject.variable};
    for (std::size_t start = 0;
         (start = pattern.find_first_of(angled ? "<" : name_characters)) < pattern.size();) {
        const std::size_t end =
            angled ? pattern.find('>', start) + 1 : pattern.find_first_not_of(name_characters, start);
        if (end == 0 || (start == 0 && !format.others.empty())) return false;  // no end, or no separator
        const std::string name(pattern.substr(start, end - start));
        for (const std::size_t other : format.others) {
            if (scope_.variables[other].name == name) return false;
        }
        const Subject field{scope_.variables.size(), type.is_array ? at_each : at_whole};
        scope_.variables.push_back({name, type, subject.variable});
        format.texts.emplace_back(pattern.substr(0, start));
        format.others.push_back(field.variable);
        pattern.remove_prefix(start + name.size());
        if (shows_its_width(name))
            require(formula(Op::Equal, blank(), constant(name.size())), {field}, Measure::Length);
    }
    format.texts.emplace_back(pattern);
    meaning_.rules.push_back(format);
    return !format.others.empty() && scope_.variables.size() <= most_variables;
}

// a space-separated list of integers; exactly 3 integers between 0 and 9, separated by single spaces
bool Parser::listed(const Subjects& subjects) {
    eat("formatted as");
    bool spaced = eat("a? space-separated list/sequence of");
    if (!spaced) eat("a list/sequence of");
    const auto count = amount();
    spaced |= eat("space-separated");
    Subjects words;
    for (const Subject& subject : subjects) {
        if (negated_ || !can_have_fields(subject) || scope_.variables.size() >= most_variables) return false;
        words.push_back({scope_.variables.size(), at_each});
        const std::string name = "the integers in " + scope_.variables[subject.variable].name;
        scope_.variables.push_back({name, {Scalar::String, true}, subject.variable, true});
        meaning_.rules.push_back({Rule::Kind::List, subject.variable, {}, {}, {words.back().variable}});
    }
    within_item_ = true;
    if (!kind_of_number(words) || (count && !require(*count, subjects, Measure::Words))) return false;
    for (bool more = true; more;) {
        more = eat(spaces_between);
        spaced |= more;
        more |= attempt(
            [&] { return eat(",? each?") && cursor_.sees("between/from") && number_property(words); });
        more |= attempt([&] { return eat(",? with?") && absence(words); });
    }
    return spaced;
}

bool Parser::can_have_fields(const Subject& subject) const {
    if (type_of(subject) != Type{Scalar::String} || is_field(subject) || subject.item >= at_last)
        return false;
    for (std::size_t at = 0; at < scope_.variables.size(); ++at) {
        if (at != subject.variable && scope_.variables[at].owner == subject.variable) return false;
    }
    return true;
}

std::optional<Parser::Subject> Parser::list_in(const Subject& subject) const {
    if (subject.item >= at_last) return std::nullopt;
    for (std::size_t at = 0; at < scope_.variables.size(); ++at) {
        if (scope_.variables[at].is_list && scope_.variables[at].owner == subject.variable)
            return Subject{at, at_each};
    }
    return std::nullopt;
}

}  // namespace tckit::rules
