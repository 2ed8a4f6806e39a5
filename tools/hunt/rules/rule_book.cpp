#include "hunt/rules/rule_book.h"

#include <algorithm>
#include <utility>

#include "hunt/rules/evaluator.h"
#include "hunt/rules/term.h"

namespace tckit::rules {
namespace {

// A field has no characters that its string may not have.
void pass_down_alphabet(Format& format) {
    for (Format& part : format.parts) {
        part.alphabet &= format.is_concatenated() ? format.parts[0].alphabet : format.alphabet;
        if (format.kind == Format::Kind::List && format.text.size() == 1)
            part.alphabet.reset(code_of(format.text[0]));
        pass_down_alphabet(part);
    }
}

// A node that is given by its value must be there, and only once. A cycle ends at a node, if there is one.
Formula demands_of_passing(const Signature& signature, const Formats& formats) {
    const auto is_linked = [](const Format& format) { return format.type.is_linked(); };
    const auto linked = std::find_if(formats.begin(), formats.end(), is_linked);
    Formula claim = truth(true);
    for (std::size_t at = 0; at < signature.params.size() && linked != formats.end(); ++at) {
        const Passing passing = signature.params[at].passing;
        if (passing != Passing::NodeByValue && passing != Passing::CycleAt) continue;
        const Formula given = parameter(formats, at);
        const Term values = all_at(formats, linked->parts[0].place);
        const Formula last = values.loops[0].count - 1;
        if (passing == Passing::CycleAt) {
            claim = both(claim, formula(Op::Between, {given, constant(-1), last}));
        } else {
            const Formula is_missing = for_each(values, negated(equal(values.value, given)));
            claim =
                both(both(claim, shaped(distinct, {gathered(values, values.value)})), negated(is_missing));
        }
    }
    return claim;
}

// What a claim with constant bounds says of the length of a text.
Span lengths_in(const Formula& claim) {
    const auto bound = [&](std::size_t at, Wide otherwise) {
        return claim[at].op == Op::Constant ? floor_of(claim[at].constant) : otherwise;
    };
    if (claim.op == Op::Between) return {bound(1, 0), bound(2, INT32_MAX)};
    return {claim.op == Op::Equal ? bound(1, 0) : 0, bound(1, INT32_MAX)};
}

}  // namespace

RuleBook::RuleBook(Signature given) : signature(std::move(given)), formats(plain_formats(signature)) {
    add(demands_of_passing(signature, formats), Rule::of_signature);
}

void RuleBook::add(const Formula& claim, std::size_t sentence) {
    for (Formula& part : finished_rules(claim).value_or(std::vector<Formula>()))
        rules.push_back({std::move(part), sentence});
}

Format& RuleBook::format_at(Place place) {
    return const_cast<Format&>(std::as_const(*this).format_at(place));
}

void RuleBook::reform(Place place, Format form) {
    Place next = formats_by_place(formats).size();
    Format& format = format_at(place);
    format.kind = form.kind;
    format.text = std::move(form.text);
    format.is_loose = form.is_loose;
    for (Format& part : form.parts) {
        give_places(part, next);
        format.parts.push_back(std::move(part));
    }
}

void RuleBook::settle() {
    for (const Rule& rule : rules) {
        const Formula& claim = core_of(rule.claim);
        if (claim.op == Op::Among && claim[0].op == Op::Character && covers_place(claim[0]))
            format_at(claim[0].place).alphabet &= claim.set;
        const bool is_bound = claim.op == Op::Between || claim.op == Op::Equal || claim.op == Op::AtMost;
        if (!is_bound || claim[0].op != Op::Length || !covers_place(claim[0][0])) continue;
        Span& lengths = format_at(claim[0][0].place).lengths;
        lengths = lengths.shared_with(lengths_in(claim));
    }
    for (Format& format : formats) pass_down_alphabet(format);
}

const Rule* RuleBook::first_broken(const Input& input) const {
    Evaluator evaluator(input);
    for (const Rule& rule : rules) {
        if (evaluator.decide(rule.claim) == false) return &rule;
    }
    return nullptr;
}

bool RuleBook::known_keep(const Formula& claim) const {
    const Formula rule = every(finished_rules(claim).value_or(std::vector{truth(false)}), std::identity());
    return every_item(known, [&](const Arguments& args) {
        const Input input = input_from(formats, args);
        return Evaluator(input).decide(rule) != false;
    });
}

std::vector<Node> RuleBook::known_at(Place place) const {
    std::vector<Node> nodes;
    for (const Arguments& args : known) {
        Input input = input_from(formats, args);
        for (Node* node : nodes_at(formats, input, place)) nodes.push_back(std::move(*node));
    }
    return nodes;
}

bool RuleBook::describes_text(Place place) const {
    const Format& format = format_at(place);
    const auto gives_content = [&](const Formula& claim) {
        if (claim.op == Op::Among) return claim[0].place == place && claim.set.count() <= largest_alphabet;
        return claim.op == Op::Equal && claim[0].is_path() && claim[0].place == place;
    };
    const auto describes = [&](const Rule& rule) {
        const Formula& claim = core_of(rule.claim);
        const bool is_denial = claim.op == Op::Not && claim[0].op != Op::All;
        return !is_denial && !mentions(claim, Op::Sum) && mentions(claim, gives_content);
    };
    return format.kind != Format::Kind::Text || format.alphabet.count() <= largest_alphabet ||
           any_item(rules, describes);
}

}  // namespace tckit::rules
