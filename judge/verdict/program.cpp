#include "verdict/program.h"

#include "base/error.h"
#include "base/scan.h"
#include "languages/table.h"
#include "program/wire.h"
#include "workspace/workspace.h"

namespace tckit {

Program::Program(Builder& builder, const Source& source, const Entry& entry, const Limits& limits,
                 std::size_t workers)
    : language_(source.language),
      build_(builder.build(source, entry)),
      outputs_(entry.outputs),
      limits_(limits),
      runners_(workers) {
    limits_.sanitized = build_.sanitized;
}

Call Program::call(std::string_view input, std::size_t worker, double time_s) {
    std::unique_ptr<Runner>& runner = runners_.at(worker);
    if (!runner) runner = language_->runner(build_, limits_);
    Limits limits = limits_;
    limits.time_s = time_s;

    Call call = {runner->run(input, time_s), std::nullopt, {}};
    call.fault = fault_in(call.measured, limits, call.said);
    if (call.fault) return call;
    if (std::optional<Arguments> results = decoded(call.measured.result, outputs_)) {
        call.results = std::move(*results);
    } else {
        call.fault = {Verdict::RE, "returned a damaged value, often from a write out of bounds"};
    }
    return call;
}

Arguments Program::ask(std::string_view input, std::size_t worker, const std::string& occasion) {
    Call answer = call(input, worker);
    if (!answer.fault) return std::move(answer.results);
    const std::string output(scan::trim_end(answer.measured.output));
    throw Error(files()[0] + " failed " + occasion + ": " + answer.fault->cause +
                (output.empty() ? "" : "\n" + output));
}

void require_compiled(const Program& program) {
    if (!program.build().program.empty()) return;
    throw Error(program.files()[0] + " does not compile\n" +
                std::string(scan::trim_end(program.build().errors)));
}

std::unique_ptr<Program> optional_program(Builder& builder, const std::string& path, const Entry& entry,
                                          const Limits& limits, std::size_t workers) {
    if (!path_exists(path)) return nullptr;
    auto program = std::make_unique<Program>(builder, read_source(path), entry, limits, workers);
    require_compiled(*program);
    return program;
}

}  // namespace tckit
