#include "verdict/program.h"

#include "base/error.h"
#include "base/scan.h"
#include "program/wire.h"
#include "workspace/workspace.h"

namespace tckit {

Program::Program(Builder& builder, const Source& source, const Entry& entry, const Limits& limits,
                 std::size_t workers)
    : build_(builder.build(source, entry)),
      files_(source.files),
      outputs_(entry.outputs),
      limits_(limits),
      runners_(workers) {}

Call Program::call(std::string_view input, std::size_t worker, double time_s) {
    std::unique_ptr<CaseRunner>& runner = runners_.at(worker);
    if (!runner) runner = std::make_unique<CaseRunner>(build_.program, limits_);
    Limits limits = limits_;
    limits.time_s = time_s;

    Call call = {runner->run(input, time_s), std::nullopt, {}};
    call.fault = fault_in(call.measured, limits, files_);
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
    throw Error(files_[0] + " failed " + occasion + ": " + answer.fault->cause +
                (output.empty() ? "" : "\n" + output));
}

std::unique_ptr<Program> optional_program(Builder& builder, const std::string& path, const Entry& entry,
                                          const Limits& limits, std::size_t workers) {
    if (!path_exists(path)) return nullptr;
    auto program = std::make_unique<Program>(builder, read_source(path), entry, limits, workers);
    if (program->build().program.empty())
        throw Error(path + " does not compile\n" + std::string(scan::trim_end(program->build().errors)));
    return program;
}

}  // namespace tckit
