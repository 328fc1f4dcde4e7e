/* Puts the processor in the floating-point modes that a caller may have set. */
#ifndef MODES_H
#define MODES_H

#if defined(__x86_64__)
#include <xmmintrin.h>
/* The default; flush-to-zero; rounding up, and towards zero; and a trap on every exception. */
static const unsigned long MODES[] = {0x1f80, 0x9fc0, 0x5f80, 0xffc0, 0x0000};
static inline void set_mode(unsigned long mode) { _mm_setcsr((unsigned)mode); }
static inline unsigned long get_mode(void) { return _mm_getcsr() & 0xffc0; }

#elif defined(__aarch64__)
/* The default; flush-to-zero; and rounding up. */
static const unsigned long MODES[] = {0, 1ul << 24, 1ul << 22};
static inline void set_mode(unsigned long mode) { __asm__ volatile("msr fpcr, %0" : : "r"(mode)); }
static inline unsigned long get_mode(void) {
    unsigned long mode;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
}

#else
static const unsigned long MODES[] = {0};
static inline void set_mode(unsigned long mode) { (void)mode; }
static inline unsigned long get_mode(void) { return 0; }
#endif

#endif
