// Small inputs that share a process, since starting one costs far more than they do. Only a pass counts: any
// other result is the input's only once it has had it alone.
//
// Where the site runs its tests in one process too, an input that fails only in company has found state that
// the solution keeps from one test to the next.
#pragma once

#include "hunt/stress/hunt.h"

namespace tckit::stress {

class Hunt::Company {
public:
    // Runs them, if there are several. The findings have only their inputs, and must outlive it.
    Company(Hunt& hunt, std::vector<Finding*> members, std::size_t worker);

    // Gives the member its result. Any other finding is run alone.
    void judge(Finding& finding);

    // Whether the process failed, or a member fared otherwise in it than alone.
    bool was_spoilt() const { return was_spoilt_; }

    // Once all are judged and none has failed: one that fails only after others gets that result.
    void seek_relapse();

private:
    bool passes(std::size_t at);

    Hunt& hunt_;
    std::vector<Finding*> members_;
    std::size_t worker_;
    std::vector<CaseResult> results_;
    Arguments answers_;  // the reference's
    bool was_spoilt_ = false;
};

}  // namespace tckit::stress
