// The harness: the code that is linked into every solution. The judge carries these files as text
// and compiles them once with the solution's compiler, so they keep to C++17 and few headers.
#pragma once

#include "process/protocol.h"

// The glue has this text too, so it has no guard.
#include "languages/cpp/runtime/calls.h"

// Written by the judge after the user's code: takes one input, calls, and gives the result.
extern "C" void tckit_call();

namespace tckit::runtime {

// server.cpp
extern protocol::Mailbox* mailbox;
extern protocol::Request request;  // the one that started this case; zero under a debugger

// faults.cpp
void catch_faults();      // in the server, for every case to inherit
void watch_this_stack();  // on the thread that will run the solution, near the top of its stack
void record_failed_allocation();
[[noreturn]] void end_case(protocol::Ending ending, std::int64_t amount = 0);

}  // namespace tckit::runtime
