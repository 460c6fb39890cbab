// Preloaded, this sets a process's wall clock AHEAD seconds forward. Linux's time namespaces move
// only the monotonic clocks, and libfaketime 0.9.10 breaks Python's time.sleep.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <semaphore.h>
#include <time.h>

#define FIND_REAL(name) \
  static __typeof__(name) *real; \
  if (!real) real = dlsym(RTLD_NEXT, #name)

int clock_gettime(clockid_t clock, struct timespec *now) {
  FIND_REAL(clock_gettime);
  int status = real(clock, now);
  if (clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE) now->tv_sec += AHEAD;
  return status;
}

// A deadline goes to the kernel, whose clock has not moved. One before 2001 is a monotonic one.
static struct timespec unmoved(const struct timespec *deadline) {
  struct timespec result = *deadline;
  if (result.tv_sec > 1000000000) result.tv_sec -= AHEAD;
  return result;
}

int pthread_cond_timedwait(pthread_cond_t *cond, pthread_mutex_t *mutex, const struct timespec *by) {
  FIND_REAL(pthread_cond_timedwait);
  struct timespec deadline = unmoved(by);
  return real(cond, mutex, &deadline);
}

int pthread_mutex_timedlock(pthread_mutex_t *mutex, const struct timespec *by) {
  FIND_REAL(pthread_mutex_timedlock);
  struct timespec deadline = unmoved(by);
  return real(mutex, &deadline);
}

int sem_timedwait(sem_t *semaphore, const struct timespec *by) {
  FIND_REAL(sem_timedwait);
  struct timespec deadline = unmoved(by);
  return real(semaphore, &deadline);
}
