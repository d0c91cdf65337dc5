/* A Vulkan driver that fails on demand. It is Mesa's software driver posing as an integrated GPU,
 * so that the game prefers it.
 *
 * A call fails while the folder $FAULTY_DRIVER holds a file with the call's name, and leaves a file
 * called "failed" there. A surface that has been lost stays lost, as a real one does. */

#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { INTEGRATED_GPU = 1, INITIALIZATION_FAILED = -3, SURFACE_LOST = -1000000000 };

/* Every call that is wrapped takes at most six arguments, each of which fits a register. */
typedef intptr_t Word;
typedef int32_t (*Call)(Word, Word, Word, Word, Word, Word);
typedef void *(*Lookup)(void *, const char *);
#define ARGUMENTS Word a, Word b, Word c, Word d, Word e, Word f

static void *mesa(const char *name) { return dlsym(dlopen("libvulkan_lvp.so", RTLD_NOW), name); }

static int fails(const char *call) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", getenv("FAULTY_DRIVER"), call);
    if (access(path, F_OK) != 0) return 0;
    snprintf(path, sizeof path, "%s/failed", getenv("FAULTY_DRIVER"));
    fclose(fopen(path, "w"));
    return 1;
}

static int is_surface_lost;
static Call real_properties, real_properties2, real_device, real_swapchain, real_acquire, real_destroy;
static Lookup real_lookup;

static int32_t properties(ARGUMENTS) {
    real_properties(a, b, c, d, e, f);
    return ((uint32_t *)b)[4] = INTEGRATED_GPU;
}

static int32_t properties2(ARGUMENTS) {
    real_properties2(a, b, c, d, e, f);
    return ((uint32_t *)(b + 2 * sizeof(void *)))[4] = INTEGRATED_GPU;
}

static int32_t device(ARGUMENTS) {
    return fails("vkCreateDevice") ? INITIALIZATION_FAILED : real_device(a, b, c, d, e, f);
}

static int32_t swapchain(ARGUMENTS) {
    return fails("vkCreateSwapchainKHR") ? SURFACE_LOST : real_swapchain(a, b, c, d, e, f);
}

static int32_t acquire(ARGUMENTS) {
    is_surface_lost |= fails("vkAcquireNextImageKHR");
    return is_surface_lost ? SURFACE_LOST : real_acquire(a, b, c, d, e, f);
}

static int32_t destroy(ARGUMENTS) {
    is_surface_lost = 0;
    return real_destroy(a, b, c, d, e, f);
}

static void *lookup(void *device, const char *name);

static void *wrapped(const char *name, void *found) {
#define WRAP(call, wrapper) \
    if (found && strcmp(name, call) == 0) return real_##wrapper = found, (void *)wrapper;
    WRAP("vkGetPhysicalDeviceProperties", properties)
    WRAP("vkGetPhysicalDeviceProperties2", properties2)
    WRAP("vkCreateDevice", device)
    WRAP("vkCreateSwapchainKHR", swapchain)
    WRAP("vkAcquireNextImageKHR", acquire)
    WRAP("vkDestroySurfaceKHR", destroy)
    WRAP("vkGetDeviceProcAddr", lookup)
    return found;
}

static void *lookup(void *device, const char *name) { return wrapped(name, real_lookup(device, name)); }

void *vk_icdGetInstanceProcAddr(void *instance, const char *name) {
    return wrapped(name, ((Lookup)mesa("vk_icdGetInstanceProcAddr"))(instance, name));
}

int32_t vk_icdNegotiateLoaderICDInterfaceVersion(uint32_t *version) {
    return ((int32_t(*)(uint32_t *))mesa("vk_icdNegotiateLoaderICDInterfaceVersion"))(version);
}
