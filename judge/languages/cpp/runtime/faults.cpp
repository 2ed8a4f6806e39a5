// A dying case says why, and flushes what it had printed.
#include <cxxabi.h>

#include <cerrno>
#include <exception>
#include <iostream>
#include <new>
#include <system_error>
#include <typeinfo>

#include "languages/cpp/runtime/runtime.h"
#include "process/platform.h"

namespace tckit::runtime {
namespace {

using protocol::Ending;

thread_local std::uintptr_t stack_top = 0;
pid_t server_pid = 0;

// Only the case's own process speaks, and its first word stands.
void record_ending(Ending ending, std::int64_t amount) {
    protocol::Record& record = mailbox->record;
    if (record.pid != getpid() || record.ending != Ending::Untold) return;
    record.amount = amount;
    record.ending = ending;
}

void on_fatal_signal(int signal, siginfo_t* info, void* context) {
    const auto address = reinterpret_cast<std::uintptr_t>(info->si_addr);
    const std::uintptr_t sp = platform::stack_pointer(*static_cast<ucontext_t*>(context));
    const bool bad_address = (signal == SIGSEGV || signal == SIGBUS) && info->si_code > 0;
    if (bad_address && sp != 0 && address + (64 << 10) >= sp && address < stack_top)
        end_case(Ending::StackOverflow, static_cast<std::int64_t>(stack_top - sp));
    end_case(Ending::Signal, signal);
}

void describe_exception(char* text, std::size_t size) {
    int status = 0;
    const char* mangled = abi::__cxa_current_exception_type()->name();
    const char* readable = abi::__cxa_demangle(mangled, nullptr, nullptr, &status);
    const char* type = readable != nullptr ? readable : mangled;
    try {
        throw;
    } catch (const std::system_error& error) {
        // This is how std::thread says that there was no room for a stack.
        if (error.code().value() == EAGAIN && errno == ENOMEM) record_failed_allocation();
        std::snprintf(text, size, "%s: %s", type, error.what());
    } catch (const std::exception& error) {
        std::snprintf(text, size, "%s: %s", type, error.what());
    } catch (const std::string& message) {
        std::snprintf(text, size, "std::string: %s", message.c_str());
    } catch (const char* message) {
        std::snprintf(text, size, "%s: %s", type, message);
    } catch (int number) {
        std::snprintf(text, size, "%s: %d", type, number);
    } catch (...) {
        std::snprintf(text, size, "%s", type);
    }
}

[[noreturn]] void on_terminate() {
    if (abi::__cxa_current_exception_type() != nullptr && mailbox->record.pid == getpid()) {
        describe_exception(mailbox->record.text, sizeof mailbox->record.text);
        record_ending(Ending::Exception, 0);
    }
    std::abort();  // under a sanitizer this prints where it was thrown
}

// A fork in a loop would fill the machine long before any limit of time or memory noticed.
void before_fork() {
    if (getpid() == server_pid) return;
    if (__atomic_add_fetch(&mailbox->record.forks, 1, __ATOMIC_RELAXED) <= protocol::max_forks) return;
    mailbox->record.ending = Ending::TooManyForks;
    kill(static_cast<pid_t>(mailbox->record.pid), SIGKILL);
    _exit(1);
}

void handle(int signal) {
    struct sigaction action {};
    action.sa_sigaction = on_fatal_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    sigaction(signal, &action, nullptr);
}

}  // namespace

void catch_faults() {
    static const std::ios_base::Init streams;  // once here rather than in every case
    server_pid = getpid();
    std::set_terminate(on_terminate);
    std::set_new_handler([] {
        record_failed_allocation();
        throw std::bad_alloc();
    });
    pthread_atfork(before_fork, nullptr, nullptr);
    handle(SIGXCPU);
    if (request.memory_bytes == 0) {
        std::cout << std::unitbuf;
        return;  // the sanitizer has better handlers
    }
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP}) handle(signal);
}

void watch_this_stack() {
    if (request.memory_bytes == 0) return;
    static char for_handlers[1 << 16];
    stack_t spare{};
    spare.ss_sp = for_handlers;
    spare.ss_size = sizeof for_handlers;
    sigaltstack(&spare, nullptr);
    stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
}

void record_failed_allocation() {
    if (mailbox == nullptr) return;  // the libraries are still starting
    const auto here = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    if (stack_top > here) mailbox->record.stack_bytes = static_cast<std::int64_t>(stack_top - here);
    mailbox->record.allocation_failed = 1;
}

// Flushing from a signal handler may hang or fault, so the record is written first and an alarm set.
void end_case(Ending ending, std::int64_t amount) {
    record_ending(ending, amount);
    std::signal(SIGALRM, SIG_DFL);
    alarm(1);
    std::cout.flush();
    std::clog.flush();
    std::fflush(stdout);
    std::fflush(stderr);
    _exit(0);
}

}  // namespace tckit::runtime
