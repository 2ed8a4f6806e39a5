// The few lines that follow the user's code and call it.
#pragma once

#include "program/entry.h"

namespace tckit {

// Each step of the glue claims to be a file of its own, so the place of a compiler error tells what
// is wrong with the user's code in a way that no compiler's wording affects. A step's line
// is 1 more than the index of its call in `calls_of`.
namespace glue_step {
constexpr std::string_view prefix = "tckit-glue/";
constexpr std::string_view prelude = "tckit-glue/prelude";
constexpr std::string_view int_macro = "tckit-glue/int-macro";
constexpr std::string_view double_macro = "tckit-glue/double-macro";
constexpr std::string_view values = "tckit-glue/values";
constexpr std::string_view nodes = "tckit-glue/nodes";
constexpr std::string_view class_name = "tckit-glue/class";
constexpr std::string_view construction = "tckit-glue/new";
constexpr std::string_view call = "tckit-glue/call";
constexpr std::string_view result = "tckit-glue/result";
}  // namespace glue_step

// `macros` are those that the user's code defines, and the glue undefines them before it starts. One
// named as the class or the method may instead have renamed it, so then more glues follow that keep it,
// to be tried in turn.
std::vector<std::string> glues_for(const Entry& entry, const std::vector<std::string>& macros);

// #line NUMBER "FILE", with its newline.
std::string line_directive(std::size_t number, std::string_view file);

}  // namespace tckit
