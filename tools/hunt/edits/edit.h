// An edit is a small change to an input, of a kind that tends to break programs. It knows the formats, and
// nothing of the rules.
#pragma once

#include "hunt/inputs/domain.h"

namespace tckit::edits {

using namespace inputs;

// The words and numbers that a statement mentions, since a solution is likely to treat them specially.
struct Story {
    explicit Story(const Problem& problem);

    std::vector<std::string> words;  // quoted, in the description or the notes
    std::vector<Wide> numbers;       // there or in the constraints
};

// All the nodes of a place, and the one that was picked.
struct Pick {
    const Format& format;
    std::vector<Node*> nodes;
    std::size_t at;

    Node& node() const { return *nodes[at]; }
};

// What an edit works on and with.
struct Bench {
    Input input;
    const Arguments& donor;
    const Domain& domain;
    const Story& story;
    Random& random;

    std::vector<Node*> nodes(const Format& format) {
        return nodes_at(domain.book().formats, input, format.place);
    }
    std::vector<const Format*> formats(bool (*suits)(const Format&)) const;

    // How long a row of that size may become. A small input must stay quick to run.
    Wide most_after(Slot slot, std::size_t size) const {
        return std::min<Wide>(domain[slot].high, std::max<std::size_t>(300, 8 * size));
    }

    // Nothing if the place that it falls on is empty.
    std::optional<Pick> pick(bool (*suits)(const Format&));
};

struct Edit {
    std::string_view name;
    std::size_t weight;
    bool (*suits)(const Format&);
    std::function<void(Bench&, const Pick&)> apply;  // to a pick that suits
    bool is_slight = false;                          // a number or a character, for climbing by small steps
};

std::vector<Edit> number_edits();
std::vector<Edit> order_edits();
std::vector<Edit> text_edits();

}  // namespace tckit::edits
