// Noticing that an allocation failed. `new` has a handler for that, but the C library's allocators have
// only their result: errno may say ENOMEM after a success, when the first way to get memory failed.
#include <sys/mman.h>

#include <cerrno>
#include <new>

#include "languages/cpp/runtime/runtime.h"

// std::stable_sort and its kin ask for a buffer this way, and do with less if they are refused. That
// is no failure of the solution's. Weak, so that the solution may have its own.
__attribute__((weak)) void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    using tckit::runtime::mailbox;  // null while the libraries start
    const bool none_failed = mailbox != nullptr && mailbox->record.allocation_failed == 0;
    try {
        return operator new(size);
    } catch (const std::bad_alloc&) {
        if (none_failed) mailbox->record.allocation_failed = 0;
        return nullptr;
    }
}

// The linker sends the program's calls here: see platform::entry_flag.
#ifdef __ELF__
#define TCKIT_WRAP(Result, name, parameters, arguments, failed) \
    extern "C" Result __real_##name parameters;                 \
    extern "C" Result __wrap_##name parameters {                \
        const auto result = __real_##name arguments;            \
        if (failed) tckit::runtime::record_failed_allocation(); \
        return result;                                          \
    }

using std::size_t;
TCKIT_WRAP(void*, malloc, (size_t size), (size), result == nullptr && size != 0)
TCKIT_WRAP(void*, calloc, (size_t count, size_t size), (count, size),
           result == nullptr && count != 0 && size != 0)
TCKIT_WRAP(void*, realloc, (void* old, size_t size), (old, size), result == nullptr && size != 0)
TCKIT_WRAP(void*, aligned_alloc, (size_t step, size_t size), (step, size),
           result == nullptr && errno == ENOMEM)
TCKIT_WRAP(int, posix_memalign, (void** out, size_t step, size_t size), (out, step, size), result == ENOMEM)
TCKIT_WRAP(void*, mmap, (void* at, size_t size, int use, int flags, int fd, off_t from),
           (at, size, use, flags, fd, from), result == MAP_FAILED && errno == ENOMEM)
#endif
