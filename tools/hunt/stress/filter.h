// The user's own test of what is legal.
#pragma once

#include "verdict/program.h"
#include "workspace/problem_folder.h"

namespace tckit::stress {

class Filter {
public:
    // Throws Error if there is one and it does not compile.
    Filter(Builder& builder, const ProblemFolder& folder, std::size_t workers);

    // Null if there is none.
    const Program* program() const { return program_.get(); }

    // True if there is none. It may rely on the understood constraints, so the input must keep them.
    bool allows(const Arguments& args, std::size_t worker, const std::string& occasion);

private:
    std::unique_ptr<Program> program_;
};

}  // namespace tckit::stress
