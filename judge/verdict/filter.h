// The user's or the book's test of what is legal.
#pragma once

#include "verdict/callable.h"
#include "workspace/problem_folder.h"

namespace tckit {

// It may rely on the understood constraints, so an input must keep them. Where there is none, all is allowed.
class Filter {
public:
    // Throws Error if there is one and it does not compile.
    Filter(Builder& builder, const ProblemFolder& folder, std::size_t workers);

    // Null if there is none.
    const Callable* code() const { return code_.get(); }

    // These throw Error, naming the case, if the user's fails on one. The book's then refuses it: a page in
    // other words may lack a bound that it relies on.
    bool allows(const Case& one, std::size_t worker);
    std::vector<bool> allows_each(const std::vector<const Case*>& batch, std::size_t worker);

private:
    std::unique_ptr<Callable> code_;
    bool is_books_;
};

}  // namespace tckit
