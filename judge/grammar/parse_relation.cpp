// Clauses that tie several parameters together: points, trees and conditionals.
#include "base/scan.h"
#include "grammar/parser.h"

namespace tckit::rules {
namespace {

constexpr std::string_view places = "point/position/location/coordinate/cell/square/spot/place/pair";

// Whether the names differ only in one letter, which is x in the first and `axis` in the second.
bool is_other_axis(std::string_view x, std::string_view other, char axis) {
    if (x.size() != other.size()) return false;
    int differences = 0;
    for (std::size_t at = 0; at < x.size(); ++at) {
        if (x[at] == other[at]) continue;
        if (scan::to_lower(x[at]) != 'x' || scan::to_lower(other[at]) != axis) return false;
        ++differences;
    }
    return differences == 1;
}

}  // namespace

// The arrays x and y, and z if there is one. Nothing if a second such pair leaves room for doubt.
std::optional<Parser::Subjects> Parser::coordinates() const {
    Subjects found;
    int pairs = 0;
    const std::vector<Variable>& all = scope_.variables;
    for (std::size_t x = 0; x < all.size(); ++x) {
        for (std::size_t other = 0; other < all.size(); ++other) {
            if (!all[x].type.is_array || all[x].type != all[other].type) continue;
            if (is_other_axis(all[x].name, all[other].name, 'y')) {
                found.insert(found.end(), {{x}, {other}});
                ++pairs;
            } else if (is_other_axis(all[x].name, all[other].name, 'z')) {
                found.push_back({other});
            }
        }
    }
    return pairs == 1 ? std::optional(found) : std::nullopt;
}

// The words that name a thing of the story: "circus tents", "of the given points".
bool Parser::skip_noun() {
    int words = 0;
    for (; words < 4 && cursor_.peek().kind == Token::Kind::Word; ++words) {
        if (cursor_.sees("be/occupy/have/share/lie/stand/coincide/form/describe/represent/not/by")) break;
        cursor_.take();
    }
    return words > 0;
}

// the points (x[i], y[i]) will be distinct; all points described by x and y will be distinct
bool Parser::distinct_points() {
    const bool none = eat("no two");
    eat("each/all? of? given/ordered/sorted?");
    if (!eat(places)) return false;
    const bool bracketed = eat("(");
    const bool is_named = bracketed || eat("represented/described/given/defined/specified by/in");
    if (!is_named && cursor_.peek_back().word == "pair") return false;
    const auto subjects = is_named ? subject_group(true) : coordinates();
    if (!subjects || (bracketed && !eat(")"))) return false;
    if (!eat(none ? "be same/equal|coincide" : "all? be all? distinct")) return false;
    eat("from all? other point?");
    return add_joint_rule(Rule::Kind::Distinct, *subjects);
}

// no two cities will occupy the same point; there will be no duplicate points
bool Parser::distinct_places() {
    if (eat("no two")) {
        if (!skip_noun() || !eat("occupy/have/share same|be/lie/stand located/placed? at/in/on same"))
            return false;
    } else if (!eat("there be no duplicate|no")) {
        eat("all/each");
        if (!skip_noun() || !eat("occupy/have a? distinct|be located/placed? at/in a? distinct"))
            return false;
    }
    const bool is_bare = cursor_.peek_back().word == "no";
    if (cursor_.sees("pair") || !eat(places) || (is_bare && !eat("appear greater than once"))) return false;
    const auto subjects = coordinates();
    return subjects && add_joint_rule(Rule::Kind::Distinct, *subjects);
}

// the roads described by A and B will form a tree
bool Parser::tree() {
    attempt([&] { return skip_noun() && eat("by"); });
    const auto ends = subject_group(true);
    if (!ends || ends->size() != 2 || !eat("be/form/describe/represent/define a valid/undirected? tree"))
        return false;
    return type_of(ends->front()).is_integer() && type_of(ends->back()).is_integer() &&
           add_joint_rule(Rule::Kind::Tree, *ends);
}

// For rules on arrays that are read side by side.
bool Parser::add_joint_rule(Rule::Kind kind, const Subjects& subjects) {
    Rule rule{kind, subjects.front().variable};
    for (const Subject& subject : subjects) {
        const Variable& variable = scope_.variables[subject.variable];
        if (!variable.type.is_array || variable.is_list || subject.item >= at_last) return false;
        if (subject.variable != rule.variable) rule.others.push_back(subject.variable);
    }
    meaning_.rules.push_back(rule);
    return !rule.others.empty();
}

// the point (x, y)
std::vector<Formula> Parser::tuple() {
    eat(places);
    std::vector<Formula> parts;
    while (eat(parts.empty() ? "(" : ",")) {
        const auto part = expression();
        if (!part) return {};
        parts.push_back(*part);
    }
    return eat(")") ? parts : std::vector<Formula>();
}

// (x1, y1) and (x2, y2) will be different; (r, c) will not be the same cell as (0, 0)
bool Parser::different_tuples() {
    constexpr std::string_view differ = "be distinct|not be equal/same|not equal/coincide|differ|!=";
    const std::vector<Formula> first = tuple();
    const bool verb_is_last = eat("and");
    if (!verb_is_last) {
        if (!eat(differ)) return false;
        eat(places);
        eat("from/than/to/as/with");
    }
    const std::vector<Formula> second = tuple();
    if (first.size() < 2 || first.size() != second.size() || (verb_is_last && !eat(differ))) return false;
    eat(places);
    Formula same = formula(Op::Equal, first[0], second[0]);
    for (std::size_t at = 1; at < first.size(); ++at) {
        same = formula(Op::And, same, formula(Op::Equal, first[at], second[at]));
    }
    return require(formula(Op::Not, blank()), same);
}

// if A is 0, then B will be 0
bool Parser::conditional() {
    if (!eat("if")) return false;
    const auto premise = as_formula();
    const auto conclusion = premise && eat(",? then|,") ? as_formula() : std::nullopt;
    if (!premise || !conclusion || !cursor_.sees_end()) return false;
    meaning_.conditions.push_back({formula(Op::Or, formula(Op::Not, *premise), *conclusion)});
    return true;
}

// A clause as one formula. "If each element is 0" is about all rows at once, so it is none.
std::optional<Formula> Parser::as_formula() {
    const Mark start = mark();
    if (!simple_clause() || meaning_.rules.size() > start.rules) return std::nullopt;
    std::optional<Formula> all;
    for (; meaning_.conditions.size() > start.conditions; meaning_.conditions.pop_back()) {
        const Formula& last = meaning_.conditions.back().formula;
        for (const Quantity& quantity : quantities_in(last)) {
            if (quantity.item == at_each && (topic_.empty() || topic_[0].item_letter == 0))
                return std::nullopt;
        }
        all = all ? formula(Op::And, last, *all) : last;
    }
    return all;
}

}  // namespace tckit::rules
