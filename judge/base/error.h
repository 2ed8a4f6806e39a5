#pragma once

#include <stdexcept>

namespace tckit {

// The tool cannot do its job: bad usage, an unreadable file, a broken checker. `main` prints the
// message and exits 2. A solution's failure is never an Error; it is a verdict.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace tckit
