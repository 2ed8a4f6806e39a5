#include "hunt/inputs/envelope.h"

namespace tckit::inputs {

void Extent::take_in(const Value& value) {
    sizes.take_in(value.size());
    if (value.type().is_integer()) {
        for (const std::int64_t number : value.integers()) integers.take_in(number);
    } else if (value.type().is_double()) {
        for (const double number : value.doubles()) doubles.take_in(number);
    } else {
        std::size_t total = 0;
        for (const std::string& text : value.strings()) {
            if ((total += text.size()) > most_text) most_text = total;
            lengths.take_in(text.size());
            for (const char c : text) characters[static_cast<unsigned char>(c)] = true;
        }
    }
}

void Envelope::widen(const Arguments& args) {
    for (std::size_t param = 0; param < args.size(); ++param) extents_[param].take_in(args[param]);
}

bool Envelope::holds(const Arguments& args) const {
    for (std::size_t param = 0; param < args.size(); ++param) {
        Extent wider = extents_[param];
        wider.take_in(args[param]);
        if (wider != extents_[param]) return false;
    }
    return true;
}

std::size_t bulk_of(const Arguments& args) {
    std::size_t bulk = 0;
    for (const Value& value : args) {
        bulk += value.size();
        if (!value.type().is_text()) continue;
        for (const std::string& text : value.strings()) bulk += text.size();
    }
    return bulk;
}

}  // namespace tckit::inputs
