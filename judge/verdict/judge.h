// One solution, judged a case at a time.
#pragma once

#include "verdict/callable.h"
#include "verdict/compare.h"
#include "workspace/problem_folder.h"

namespace tckit {

struct CaseResult {
    Verdict verdict = Verdict::AC;
    Doubt doubt = Doubt::None;
    std::string cause = {};
    std::string place = {};  // of a crash, as FILE:LINE, if that is known
    std::string hint = {};   // the language's, on a crash or on a result that it had to convert
    std::optional<Value> received = {};
    std::vector<std::size_t> path = {};    // to the first difference, as in Difference
    std::optional<std::size_t> call = {};  // of a design problem, the one that failed; the constructor is 0
    bool passes_alone = false;             // it failed only after other cases had run in its process
    bool crashed_unplaced = false;         // and sanitizers, which have not been tried, may find the line
    std::string output = {};
    double cpu_ms = 0;
    std::int64_t memory_kb = 0;
    std::size_t sent_bytes = 0;
    std::size_t received_bytes = 0;
};

// A case with the result that it had in a process of its own.
struct JudgedAlone {
    const Case* one;
    const CaseResult* result;
};

// A case that does worse after others have run in its process.
struct Relapse {
    std::size_t index;
    CaseResult result;
};

// Threads may use it at once, each with a `worker` number of its own below `workers`.
class Judge {
public:
    // Compiles the solution and the user's checker. Throws Error if the checker does not compile. The builder
    // must outlive it.
    Judge(Builder& builder, const ProblemFolder& folder, const Source& solution, const Limits& limits,
          std::size_t workers);

    const Build& build() const { return solution_->build(); }
    bool has_checker() const { return checker_source_.has_value(); }

    // Unless this is called, the book's checker is compiled only once an answer is not the expected one.
    void build_checker();

    // Whether `compare` gives a verdict even to a case that has no expected value.
    bool checks_alone() const;

    // RAN, or the fault. These need a build that succeeded.
    CaseResult run(const Arguments& args, std::size_t worker) {
        return run(args, worker, solution_->limits().time_s);
    }
    CaseResult run(const Arguments& args, std::size_t worker, double time_s);

    // Each is RAN, with an equal share of the time, from one process for all. Empty if that has a fault.
    std::vector<CaseResult> run_all(const Batch& inputs, std::size_t worker, double time_s);

    // Turns RAN into AC, WA or UNSURE if the case has an expected value, or the checker needs none. Throws
    // Error if the checker fails.
    void compare(const Case& one, CaseResult& result, std::size_t worker);

    // Runs cases that did not fail alone in one process, in order, and then the first of them again, so that
    // each meets what another run has left. Gives the first that now fails, else the first that is now
    // UNSURE. Only those that fit in 32 MB are run.
    std::optional<Relapse> run_together(const std::vector<JudgedAlone>& cases, std::size_t worker);

    // Runs a case that `crashed_unplaced` under sanitizers, and adds what they say. It costs a compile.
    void place_crash(const Arguments& args, CaseResult& result) const;

private:
    CaseResult result_of(Call call, const Arguments& args) const;
    CaseResult rejudged(JudgedAlone earlier, Value received, std::size_t worker);
    void compare_values(const Arguments& args, const Value& expected, CaseResult& result) const;
    void name_call(const Arguments& args, std::size_t call, CaseResult& result) const;
    void read_checker(const Helper& checker);

    Builder& builder_;
    Source source_;
    Signature signature_;
    Tolerance tolerance_;
    AnyOrder any_order_;
    Doubt mismatch_doubt_;  // None if there is one right answer
    Limits checker_limits_;
    std::size_t workers_;
    std::unique_ptr<Callable> solution_;

    std::optional<Source> checker_source_;
    bool is_books_checker_ = false;
    bool checks_alone_ = false;
    std::mutex checker_mutex_;
    std::unique_ptr<Callable> checker_;
};

}  // namespace tckit
