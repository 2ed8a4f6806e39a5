// A user's code, compiled and ready to be called.
#pragma once

#include <memory>
#include <vector>

#include "languages/builder.h"
#include "verdict/verdict.h"

namespace tckit {

struct Call : Outcome {
    std::optional<Fault> fault;
    Arguments results;  // one for each of the entry's outputs, unless there is a fault
};

// Threads may call it at once, each with a `worker` number of its own below `workers`.
class Program {
public:
    Program(Builder& builder, const Source& source, const Entry& entry, const Limits& limits,
            std::size_t workers);

    const Language& language() const { return *language_; }
    const Build& build() const { return build_; }
    const Limits& limits() const { return limits_; }
    const std::vector<std::string>& files() const { return build_.files; }

    // These need a build that succeeded. `input` is the entry's inputs, encoded.
    Call call(std::string_view input, std::size_t worker) { return call(input, worker, limits_.time_s); }
    Call call(std::string_view input, std::size_t worker, double time_s);

    // For code that helps to judge. Its fault is an Error, which `occasion` places: "on example 2".
    Arguments ask(std::string_view input, std::size_t worker, const std::string& occasion);

private:
    const Language* language_;
    Build build_;
    std::vector<Type> outputs_;
    Limits limits_;
    std::vector<std::unique_ptr<Runner>> runners_;
};

// For code that helps to judge: throws Error unless the program compiled.
void require_compiled(const Program& program);

// A checker, reference, filter or generator. Nothing if the file is absent; Error if it does not compile.
std::unique_ptr<Program> optional_program(Builder& builder, const std::string& path, const Entry& entry,
                                          const Limits& limits, std::size_t workers);

}  // namespace tckit
