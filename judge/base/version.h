#pragma once

namespace tckit {

constexpr const char* version = "1.0.0";

}  // namespace tckit
