// All that is known of a problem's inputs: the one model that validation, generation and shrinking share.
#pragma once

#include "hunt/rules/formula.h"

namespace tckit::rules {

struct Rule {
    static constexpr std::size_t of_signature = SIZE_MAX;  // as a sentence: a node that is passed must exist

    Formula claim;
    std::size_t sentence;  // a habit is numbered after the sentences
};

struct RuleBook {
    explicit RuleBook(Signature given);

    Signature signature;
    Formats formats;
    std::vector<Rule> rules;
    std::vector<Arguments> known;  // inputs that are taken to be legal

    // Both last until the formats next change.
    const Format& format_at(Place place) const { return *formats_by_place(formats)[place]; }
    Format& format_at(Place place);

    // The format at that place takes the form's kind and separator, and gains its parts, each with a new
    // place.
    void reform(Place place, Format form);

    // As the rules that it makes one by one. Its indexes must not nest too deep.
    void add(const Formula& claim, std::size_t sentence);

    // Brings the formats' alphabets and lengths up to date with the rules.
    void settle();

    // Null if the input keeps them all.
    const Rule* first_broken(const Input& input) const;

    // Whether every known input keeps the claim, and their nodes at one place.
    bool known_keep(const Formula& claim) const;
    std::vector<Node> known_at(Place place) const;

    // Whether the rules say which characters or which texts belong there.
    bool describes_text(Place place) const;
};

}  // namespace tckit::rules
