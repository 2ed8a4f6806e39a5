#include "hunt/shrink/shrink.h"

#include "hunt/shrink/descent.h"

namespace tckit::shrink {

// The moves that can gain most come first.
Arguments shrunk(const Constraints& constraints, Arguments failing,
                 const std::function<bool(const Arguments&)>& still_fails,
                 std::chrono::steady_clock::time_point deadline) {
    constexpr int most_sweeps = 8;  // later ones gain next to nothing
    Descent descent(constraints.book(), std::move(failing), still_fails, deadline);
    try_miniatures(descent);
    flatten_numbers(descent);
    for (int sweep = 0; sweep < most_sweeps && !descent.is_late(); ++sweep) {
        const Descent::Weight before = descent.weight();
        descent.is_hasty = sweep == 0;
        shrink_sizes(descent);
        for (const Format* format : formats_by_place(descent.formats())) {
            if (format->is_number()) shrink_numbers(descent, format->place);
            if (format->kind == Format::Kind::Text) shrink_characters(descent, format->place);
        }
        if (sweep > 0 && descent.weight() == before) break;
    }
    return descent.result();
}

}  // namespace tckit::shrink
