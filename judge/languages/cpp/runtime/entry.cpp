// A case, once the globals are made: the call, and the bytes that go in and out of it.
#include "languages/cpp/runtime/runtime.h"
#include "process/platform.h"

namespace tckit::runtime {
namespace {

std::size_t taken = 0;
std::size_t given = 0;

// Moves past `size` bytes of the mailbox. Pages left behind are dropped from this process, since
// they are the judge's memory and should not count as the solution's.
void advance(char* bytes, std::size_t& position, std::size_t size) {
    constexpr std::size_t chunk = 1 << 18;
    const std::size_t from = position / chunk * chunk;
    position += size;
    const std::size_t to = position / chunk * chunk;
    if (to > from && request.stack_bytes != 0) madvise(bytes + from, to - from, MADV_DONTNEED);
}

[[noreturn]] void call() {
    for (;;) tckit_call();
}

// Where the hard limit is below the statement's stack (macOS, `ulimit -s`), a thread can have it.
void call_on_large_stack() {
    rlimit memory{};
    getrlimit(RLIMIT_AS, &memory);
    if (memory.rlim_cur != RLIM_INFINITY)
        platform::set_limit(RLIMIT_AS, static_cast<std::int64_t>(memory.rlim_cur) + request.stack_bytes);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, static_cast<std::size_t>(request.stack_bytes));
    const auto start = [](void*) -> void* {
        watch_this_stack();
        call();
    };
    pthread_t thread{};
    if (pthread_create(&thread, &attributes, start, nullptr) == 0) pthread_join(thread, nullptr);
}

}  // namespace

extern "C" void tckit_take(void* destination, unsigned long size) {
    if (size != 0) std::memcpy(destination, mailbox->input + taken, size);
    advance(mailbox->input, taken, size);
}

extern "C" void tckit_give(const void* source, unsigned long size) {
    if (size > protocol::max_result_bytes - given) end_case(protocol::Ending::ResultTooLarge);
    if (size != 0) std::memcpy(mailbox->result + given, source, size);
    advance(mailbox->result, given, size);
}

extern "C" void tckit_calling() {
    ++mailbox->record.calls;
}

// A process that the solution forked may return from the call too. Its answer does not count.
extern "C" void tckit_returned() {
    if (mailbox->record.forks != 0 && mailbox->record.pid != getpid()) _exit(0);
}

extern "C" void tckit_answered() {
    if (mailbox->record.pid != getpid()) _exit(0);
    if (taken < mailbox->record.input_size) return;
    mailbox->record.result_size = given;
    end_case(protocol::Ending::Returned);
}

// The linker starts the program here instead of at `main`: see platform::entry_flag.
extern "C" int __wrap_main() {
    rlimit stack{};
    getrlimit(RLIMIT_STACK, &stack);
    if (stack.rlim_cur < static_cast<rlim_t>(request.stack_bytes)) call_on_large_stack();
    call();
}

}  // namespace tckit::runtime
