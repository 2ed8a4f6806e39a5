#include "hunt/edits/editor.h"

namespace tckit::edits {
namespace {

struct WeightedEdit {
    std::size_t weight;
    bool (*apply)(const Edit&);
    bool is_slight = false;
};

constexpr WeightedEdit all_edits[] = {
    {3, rearrange},        {2, copy_rearranged},     {1, splice},        {2, change_characters, true},
    {2, use_quoted_words}, {1, change_number, true}, {5, relate_number}, {1, make_progression},
    {1, overflow_product},
};

const WeightedEdit& any_edit(Manner manner, Random& random) {
    const WeightedEdit* chosen = all_edits;
    std::size_t total = 0;
    for (const WeightedEdit& edit : all_edits)
        if ((edit.is_slight || manner != Manner::Slight) && random.below(total += edit.weight) < edit.weight)
            chosen = &edit;
    return *chosen;
}

// A lone number is often a size too.
bool is_as_large(const Arguments& child, const Arguments& parent) {
    for (std::size_t param = 0; param < child.size(); ++param) {
        const Value& value = child[param];
        if (value.size() != parent[param].size()) return false;
        if (value.type().is_array() || !value.type().is_integer()) continue;
        const std::int64_t before = parent[param].integers()[0];
        if (before > 0 && value.integers()[0] < before - before / 16) return false;
    }
    return bulk_of(child) >= bulk_of(parent);
}

}  // namespace

std::optional<std::size_t> Edit::any_param(bool (*suits)(const Value&)) const {
    std::optional<std::size_t> chosen;
    for (std::size_t param = 0, met = 0; param < args.size(); ++param)
        if (args[param].size() > 0 && suits(args[param]) && random.one_in(++met)) chosen = param;
    return chosen;
}

Editor::Editor(const Problem& problem, Constraints constraints, std::uint64_t seed)
    : constraints_(std::move(constraints)), story_(problem), envelope_(problem.signature), random_(seed) {}

std::optional<Arguments> Editor::varied(const Arguments& parent, const Arguments& donor, Manner manner) {
    const int most_tries = bulk_of(parent) > 10000 ? 3 : 12;
    for (int tries = 0; tries < most_tries; ++tries) {
        Arguments child = parent;
        const Edit edit = {child, donor, story_, envelope_, random_};
        for (int picks = 0; picks < 16; ++picks)
            if (any_edit(manner, random_).apply(edit) && !random_.one_in(3)) break;
        if (child != parent && envelope_.holds(child) &&
            (manner != Manner::StaysLarge || is_as_large(child, parent)) && constraints_.allow(child))
            return child;
    }
    return std::nullopt;
}

}  // namespace tckit::edits
