// g++ keeps no template instantiations in a precompiled header, so each compile repeats those that the
// header's inline functions ask for. About half come from a few parts of <bits/stdc++.h> that contests
// do not use. A lean header leaves those out, and serves only a solution that has none of the names
// that they declare: such code cannot tell the difference. It ends with runtime/warm_up.h and
// runtime/prebuilt.h.
#pragma once

#include "languages/cpp/compiler.h"
#include "languages/cpp/source.h"

namespace tckit {

bool names_unused_part(std::string_view code);

bool can_be_lean(const CppSource& source, const Compiler& compiler);

// The flags that make `header` lean. Their files go in `folder`. There are none if, with this library,
// that would take away any macro or name beyond those that we look for.
Words lean_flags(const std::string& header, const Compiler& compiler, const TempFolder& folder,
                 const Cache& cache);

}  // namespace tckit
