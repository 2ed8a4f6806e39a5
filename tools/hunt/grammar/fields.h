// Finding the parts of a parameter by its format, and by the names of its fields.
#pragma once

#include "hunt/grammar/meaning.h"

namespace tckit::grammar {

Referent whole_parameter(std::size_t which, const Scope& scope);
Referent inside(const Referent& whole, Place place, const Scope& scope);

// The outermost parts that pass the test. Of a concatenation, the whole is searched and not the elements.
Referents found_in(const Referent& whole, const Scope& scope, const std::function<bool(const Format&)>& test);
Referents list_items_in(const Referent& whole, const Scope& scope);

bool is_called(const Format& format, std::string spelling);
Referents fields_called(const std::string& spelling, const Referent& whole, const Scope& scope);

// Those of the parameters in hand, or of all if none is.
Referents fields_named(const std::string& spelling, const Referents& in_hand, const Scope& scope);

}  // namespace tckit::grammar
