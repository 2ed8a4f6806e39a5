#include "hunt/grammar/meaning.h"

namespace tckit::grammar {

std::vector<std::string> Scope::samples(Place place) const {
    std::vector<std::string> texts;
    for (Node& node : book.known_at(place)) texts.push_back(std::move(node.text));
    return texts;
}

bool Scope::attempt(const std::function<void()>& reading) {
    Knowledge known_before = known;
    Formats formats_before = book.formats;
    const Stretch outer = in_hand;
    const auto undo = [&] {
        known = std::move(known_before);
        book.formats = std::move(formats_before);
    };
    try {
        reading();
        objection = {};
        return true;
    } catch (const Declined& declined) {
        undo();
        if (!declined.why.empty() || objection.stretch.is_empty() || !in_hand.holds(objection.stretch))
            objection = {in_hand, declined.why};
        in_hand = outer;
        if (declined.for_now) throw;
        return false;
    }
}

Context Context::about(Referent referent) const {
    referent.loops.clear();
    referent.guard = truth(true);
    referent.is_each = referent.is_field = false;
    return {scope, letters, {std::move(referent)}, whole, is_asserted, is_denied};
}

}  // namespace tckit::grammar
