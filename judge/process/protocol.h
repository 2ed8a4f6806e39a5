// What the judge and the fork server inside a program say to each other. See case_runner.cpp.
#pragma once

#include <cstddef>
#include <cstdint>

namespace tckit::protocol {

constexpr int control_fd = 3;  // a socket: Requests one way, Replies the other
constexpr int mailbox_fd = 4;  // shared memory: a Mailbox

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

struct Reply {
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
    Ending ending = Ending::Untold;
    std::int32_t pid = 0;
    std::int32_t forks = 0;
    std::int32_t allocation_failed = 0;
    std::int64_t stack_bytes = 0;  // in use when the allocation failed
    std::int64_t amount = 0;
    std::uint64_t input_size = 0;
    std::uint64_t calls = 0;  // begun
    std::uint64_t result_size = 0;
    char text[512] = {};
};

struct Mailbox {
    Record record;
    char padding[(1 << 16) - sizeof(Record)];  // so that these start pages, of any size in use
    char input[max_input_bytes];
    char result[max_result_bytes];
};

}  // namespace tckit::protocol
