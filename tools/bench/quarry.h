// A problem of the hunt's benchmarks, laid out in a workspace of its own.
//
// A TopCoder problem is a file in hunt/, named for its class. The start of each line says what it is:
//
//   # the fault    : the story    * a constraint    = an example: arguments and result, parted by |
//   + code of the reference    - code of the wrong solution    two spaces: code of both
//
// The one other line is the method's declaration. A LeetCode problem, in hunt/leetcode/, is the fault, the
// statement, a line "--- EXTENSION", and whole sources marked in the same way. A reference throws on an
// illegal input.
#pragma once

#include <filesystem>
#include <string>

#include "testing/kit.h"

namespace bench {

class Quarry : public tckit::testing::Kit {
public:
    explicit Quarry(const std::filesystem::path& file);

    const std::string& name() const { return name_; }
    std::string own(const std::string& file) const { return "cases/" + name_ + "/" + file; }

    // The reference takes the wrong solution's place.
    void mend() const { write("solution/" + name_ + extension_, read(own("reference" + extension_))); }

private:
    void lay_out_topcoder(std::string_view text);
    void lay_out_leetcode(std::string_view text);

    std::string name_;
    std::string extension_ = ".cpp";
};

}  // namespace bench
