// What the judge and a server of cases say to each other. case_runner.cpp has the whole picture.
// Python's link.py and Java's Link.java know this layout too.
#pragma once

#include <cstddef>
#include <cstdint>

namespace tckit::protocol {

constexpr int requests_fd = 3;  // a pipe
constexpr int replies_fd = 4;   // a pipe
constexpr int mailbox_fd = 5;   // shared memory

// If set, the program serves nobody and runs the one input in this file. For debuggers.
constexpr const char* input_variable = "TCKIT_INPUT";

constexpr std::size_t max_input_bytes = std::size_t{320} << 20;
constexpr std::size_t max_result_bytes = std::size_t{64} << 20;
constexpr int max_forks = 64;

struct Request {
    std::int64_t signal = 0;        // 0 starts a case; anything else is sent to the running one
    std::int64_t memory_bytes = 0;  // 0 under a sanitizer, which needs terabytes of address space
    std::int64_t stack_bytes = 0;
    std::int64_t cpu_s = 0;  // for the kernel to enforce, in case the judge is suspended
};

// A server sends one when it has started, and one when a case has ended.
struct Reply {
    std::int64_t server = 0;  // its process id; 0 if it is in no state for another case
    std::int64_t status = 0;  // as from wait
    std::int64_t user_us = 0;
    std::int64_t peak_kb = 0;
    std::int64_t fork_errno = 0;
};

// The case's own account of how it ended.
enum class Ending : std::int32_t {
    Untold,
    Returned,
    Exception,      // `text` has its type and message
    Signal,         // `amount` is its number
    StackOverflow,  // `amount` is the depth in bytes
    StaticData,     // `amount` is the size of the globals
    TooManyForks,
    ResultTooLarge,
    Unfit,  // `text` says what is wrong with a value
};

struct Record {
    std::int64_t pid = 0;  // of the case, once it is running
    std::int64_t forks = 0;
    std::uint64_t calls = 0;  // begun
    std::uint64_t input_size = 0;
    std::uint64_t result_size = 0;

    // Only a native program writes the rest.
    Ending ending = Ending::Untold;
    std::int32_t allocation_failed = 0;
    std::int64_t stack_bytes = 0;  // in use when the allocation failed
    std::int64_t amount = 0;
    char text[16 << 10] = {};
};

constexpr std::size_t result_at = 1 << 16;  // so that it starts a page, of any size in use
constexpr std::size_t input_at = max_result_bytes + (1 << 20);

struct Mailbox {
    Record record;
    char padding[result_at - sizeof(Record)];
    char result[input_at - result_at];
    char input[max_input_bytes];
};

}  // namespace tckit::protocol
