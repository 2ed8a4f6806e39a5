#include "hunt/stress/filter.h"

#include "program/wire.h"
#include "verdict/limits.h"

namespace tckit::stress {

Filter::Filter(Builder& builder, const ProblemFolder& folder, std::size_t workers)
    : program_(optional_program(builder, folder.paths.filter(), filter_entry(folder.problem.signature),
                                helper_limits({}), workers)) {}

bool Filter::allows(const Arguments& args, std::size_t worker, const std::string& occasion) {
    return !program_ || program_->ask(encoded(args), worker, occasion)[0].integers()[0] != 0;
}

}  // namespace tckit::stress
