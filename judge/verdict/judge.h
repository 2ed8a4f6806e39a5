// One solution, judged a case at a time.
#pragma once

#include "verdict/callable.h"
#include "verdict/compare.h"
#include "workspace/problem_folder.h"

namespace tckit {

struct CaseResult {
    Verdict verdict = Verdict::AC;
    std::string cause;
    std::string place;  // of a crash, as FILE:LINE, if that is known
    std::string hint;   // the language's, on a crash or on a result that it had to convert
    std::optional<Value> received;
    std::vector<std::size_t> path;    // to the first difference, as in Difference
    std::optional<std::size_t> call;  // of a design problem, the one that failed; the constructor is 0
    bool passes_alone = false;        // it failed only after other cases had run in its process
    std::string output;
    double cpu_ms = 0;
    std::int64_t memory_kb = 0;
    std::size_t received_bytes = 0;
};

// Threads may use it at once, each with a `worker` number of its own below `workers`.
class Judge {
public:
    // Compiles the solution and any checker. Throws Error if the checker does not compile.
    Judge(Builder& builder, const ProblemFolder& folder, const Source& solution, const Limits& limits,
          std::size_t workers);

    const Build& build() const { return solution_->build(); }
    bool has_checker() const { return checker_ != nullptr; }

    // Whether `compare` gives a verdict even to a case that has no expected value.
    bool checks_alone() const { return checks_alone_; }

    // RAN, or the fault. These need a build that succeeded.
    CaseResult run(const Arguments& args, std::size_t worker) {
        return run(args, worker, solution_->limits().time_s);
    }
    CaseResult run(const Arguments& args, std::size_t worker, double time_s);

    // Turns RAN into AC or WA if the case has an expected value, or the checker needs none. Throws Error if
    // the checker fails.
    void compare(const Case& one, CaseResult& result, std::size_t worker);

    // Runs cases that have passed, with these results, once more in one process. The first that now fails
    // gets that failure as its result.
    void rerun_together(const std::vector<FiledCase>& cases, std::vector<CaseResult>& results,
                        std::size_t worker);

private:
    CaseResult result_of(Call call, const Arguments& args, std::size_t calls_before) const;
    void compare_values(const Arguments& args, const Value& expected, CaseResult& result) const;
    void name_call(const Arguments& args, std::size_t call, CaseResult& result) const;
    void build_checker(Builder& builder, const ProblemFolder& folder, const Limits& limits,
                       std::size_t workers);

    Signature signature_;
    Tolerance tolerance_;
    AnyOrder any_order_;
    bool several_answers_;
    bool checks_alone_ = false;
    std::unique_ptr<Callable> solution_;
    std::unique_ptr<Callable> checker_;
};

}  // namespace tckit
