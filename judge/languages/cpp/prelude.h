// What a solution may use without declaring it: a site's includes and nodes, gettc's `int64`, and GCC's
// `__gcd`.
#pragma once

#include "languages/cpp/source.h"
#include "program/entry.h"

namespace tckit {

class CppPrelude {
public:
    // It starts with a guess at which of the names the source defines for itself.
    CppPrelude(const CppSource& source, const Entry& entry, bool is_submission, bool is_clang);

    CppSource around(CppSource source) const;

    // Changes each guess that a failed compile's output speaks against, once. False if there is none.
    bool reconsider(const std::string& output);

private:
    struct Offer {
        std::string_view name;
        std::string definition;
        bool is_settled = false;
        bool is_made = false;
    };

    bool includes_library_ = false;
    std::vector<Offer> offers_;
};

// A line that says what to do, if the output shows that the code defines what the site does; else "".
std::string redefinition_advice(const std::string& output, const Site& site);

// A line that asks for a newer compiler, if the output shows that the code needs one; else "".
std::string newer_compiler_advice(const std::string& output);

}  // namespace tckit
