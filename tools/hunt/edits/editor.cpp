#include "hunt/edits/editor.h"

#include <algorithm>

#include "base/strings.h"
#include "hunt/grammar/tokens.h"
#include "hunt/inputs/mend.h"

namespace tckit::edits {
namespace {

template <class Item>
void mention(std::vector<Item>& items, Item item) {
    if (items.size() < 200 && !has_item(items, item)) items.push_back(std::move(item));
}

// 1,000,000,007 and 10^9+7. Moves on to the last of its tokens.
Number number_at(const std::vector<grammar::Token>& tokens, std::size_t& at) {
    const auto goes_on = [&](std::string_view sign) {
        return at + 2 < tokens.size() && tokens[at + 1].word == sign &&
               tokens[at + 2].kind == tokens[at].kind;
    };
    const Number base = tokens[at].number;
    if (!goes_on("^")) return base;
    const Number raised = power(base, floor_of(tokens[at += 2].number));
    return goes_on("+") ? raised + tokens[at += 2].number : raised;
}

const Edit& any_edit(const std::vector<Edit>& edits, Manner manner, Random& random) {
    const Edit* chosen = edits.data();
    std::size_t total = 0;
    for (const Edit& edit : edits)
        if ((edit.is_slight || manner != Manner::Slight) && random.below(total += edit.weight) < edit.weight)
            chosen = &edit;
    return *chosen;
}

}  // namespace

Story::Story(const Problem& problem) {
    const std::string prose = problem.description + "\n" + joined(problem.notes, "\n");
    for (const std::string& text : {prose, joined(problem.constraints, "\n")}) {
        const std::vector<grammar::Token> tokens = grammar::tokens_of(text.substr(0, 20'000));
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (tokens[at].kind == grammar::Token::Kind::Quoted && !tokens[at].spelling.empty() &&
                text == prose)
                mention(words, tokens[at].spelling);
            if (tokens[at].kind != grammar::Token::Kind::Number) continue;
            const Number number = number_at(tokens, at);
            if (number.is_exact() && Span{2, INT64_MAX}.contains(number.integer()))
                mention(numbers, number.integer());
        }
    }
}

// A concatenation's elements follow from it, so they are left alone.
std::vector<const Format*> Bench::formats(bool (*suits)(const Format&)) const {
    std::vector<const Format*> found = formats_by_place(domain.book().formats);
    std::erase_if(found, [&](const Format* format) {
        const Format& outer = outermost(domain.book().formats, format->place);
        return !suits(*format) || (outer.is_concatenated() && !outer.parts[1].holds(format->place));
    });
    return found;
}

std::optional<Pick> Bench::pick(bool (*suits)(const Format&)) {
    const std::vector<const Format*> found = formats(suits);
    if (found.empty()) return std::nullopt;
    const Format& format = *random.among(found);
    Pick pick = {format, nodes(format), 0};
    pick.at = random.below(pick.nodes.size());
    return pick.nodes.empty() || !pick.node().fits ? std::nullopt : std::optional(std::move(pick));
}

Editor::Editor(const Problem& problem, Constraints constraints, std::uint64_t seed)
    : constraints_(std::move(constraints)), domain_(constraints_.book()), story_(problem), random_(seed) {
    const Bench bench = {{}, {}, domain_, story_, random_};
    for (const auto table : {order_edits, number_edits, text_edits}) {
        for (Edit& edit : table())
            if (!bench.formats(edit.suits).empty()) edits_.push_back(std::move(edit));
    }
}

bool Editor::has_room(const Reach& child, const Reach& parent, Manner manner) const {
    for (Slot slot = 0; slot < domain_.slots(); ++slot) {
        const Span now = child[slot], before = parent[slot];
        const Place place = place_of(slot);
        if (now.low < std::min(domain_[slot].low, before.low) ||
            now.high > std::max(domain_[slot].high, before.high) ||
            (child.characters(place) & ~domain_.alphabet(place) & ~parent.characters(place)).any())
            return false;
        // A lone number is often a size too.
        const bool is_lone = has_item(domain_.scalars(), slot);
        if (manner == Manner::StaysLarge && is_lone && before.high > 0 &&
            now.high < before.high - before.high / 16)
            return false;
    }
    return true;
}

std::optional<Arguments> Editor::varied(const Arguments& parent, const Arguments& donor, Manner manner) {
    const RuleBook& book = domain_.book();
    // On a bulky input, a try costs more than a fresh draw. So it makes few, and rests after them.
    const std::size_t bulk = bulk_of(parent);
    const bool is_bulky = bulk > 50'000;
    if (is_bulky && rest_-- > 0) return std::nullopt;
    if (is_bulky) rest_ = 12;
    Reach reach(book.formats);
    reach.widen(parent);
    for (int tries = is_bulky        ? 1
                     : bulk > 10'000 ? 3
                                     : 12;
         tries > 0 && domain_.obstacle() == nullptr && !edits_.empty(); --tries) {
        Bench bench = {input_from(book.formats, parent), donor, domain_, story_, random_};
        do {
            const Edit& edit = any_edit(edits_, manner, random_);
            if (const std::optional<Pick> pick = bench.pick(edit.suits)) edit.apply(bench, *pick);
        } while (random_.one_in(3));
        if (!has_room(Reach(book.formats, bench.input), reach, manner)) continue;
        Mending mending{.ambition = {.level = 0},
                        .is_gentle = true,
                        .steps_left = 20'000'000,
                        .sweeps = random_.one_in(2) ? 0U : 2U};
        if (mend(domain_, random_, bench.input, mending) != nullptr) continue;
        Arguments child = arguments_from(book.signature, bench.input);
        if (child == parent || (manner == Manner::StaysLarge && bulk_of(child) < bulk)) continue;
        if (is_bulky) rest_ = 2;
        return child;
    }
    return std::nullopt;
}

}  // namespace tckit::edits
