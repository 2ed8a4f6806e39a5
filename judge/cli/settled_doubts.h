// A doubtful case that stress saved may since have turned out to be illegal.
#pragma once

#include "workspace/problem_folder.h"

namespace tckit {

// Leaves out, with a note, each doubtful case that the constraints or the filter now refuse. Its file stays.
void skip_refused_doubts(ProblemFolder& folder);

}  // namespace tckit
