/* Preloaded, this shows the pipes in $COIL_TEST_PADS as the pads in /dev/input.
 *
 * A pipe is named "event" and its struct input_id, as one number. Every pad has 16 axes from
 * 0 to 255, a hat and 256 buttons. */
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REAL(function) ((typeof(function) *)dlsym(RTLD_NEXT, #function))
#define DEVICES "/dev/input"

/* Of the pad opened last, which is the one that gilrs asks about. */
static unsigned long long id;

static const char *redirect(const char *path) {
    static __thread char moved[4096];
    if (strncmp(path, DEVICES, strlen(DEVICES)) != 0) return path;
    sscanf(path, DEVICES "/event%llu", &id);
    snprintf(moved, sizeof moved, "%s%s", getenv("COIL_TEST_PADS"), path + strlen(DEVICES));
    return moved;
}

DIR *opendir(const char *path) { return REAL(opendir)(redirect(path)); }

int inotify_add_watch(int fd, const char *path, unsigned mask) {
    return REAL(inotify_add_watch)(fd, redirect(path), mask);
}

int open(const char *path, int flags, ...) { return REAL(open)(redirect(path), flags, 0600); }

int ioctl(int fd, unsigned long request, ...) {
    va_list arguments;
    va_start(arguments, request);
    unsigned char *answer = va_arg(arguments, void *);
    va_end(arguments);
    if (_IOC_TYPE(request) != 'E') return REAL(ioctl)(fd, request, answer);

    size_t size = _IOC_SIZE(request);
    memset(answer, 0, size);
    if (request == EVIOCGID) {
        memcpy(answer, &id, size);
    } else if (request == EVIOCGBIT(EV_KEY, size)) {
        memset(answer + BTN_JOYSTICK / 8, 0xff, 256 / 8);
    } else if (request == EVIOCGBIT(EV_ABS, size)) {
        memcpy(answer, "\xff\xff\x03", 3);
    } else if (request == EVIOCGABS(ABS_HAT0X) || request == EVIOCGABS(ABS_HAT0Y)) {
        *(struct input_absinfo *)answer = (struct input_absinfo){.minimum = -1, .maximum = 1};
    } else if (request >= EVIOCGABS(0) && request < EVIOCGABS(ABS_HAT0X)) {
        *(struct input_absinfo *)answer = (struct input_absinfo){.maximum = 255, .flat = 15};
    }
    return 0;
}
