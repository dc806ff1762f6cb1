# Windows and OpenGL on machines without a display, and the simulators that need them.
messages:
  - id: mujoco-no-context
    match: ["gladLoadGL error", "an OpenGL platform library has not been loaded into this process", "No OpenGL rendering backend is available"]
    role: ordinary
    text: MuJoCo has no OpenGL context, as on a machine without a display
    fix: export MUJOCO_GL=egl, before mujoco is imported. Without a GPU, run "apt-get install -y libosmesa6" and export MUJOCO_GL=osmesa.
    source:
      - "https://github.com/openai/gym/issues/3192"
      - "https://github.com/google-deepmind/dm_control/issues/335"
      - "https://github.com/Farama-Foundation/Gymnasium-Robotics/issues/266"
      - "dm_control 1.0.54 wheel:dm_control/_render/__init__.py"
  - id: opengl-platforms-differ
    match: ["Cannot use {EGL|OSMesa} rendering platform. The PYOPENGL_PLATFORM", "{EGLPlatform|GLXPlatform} object has no attribute {OSMesa|EGL}"]
    role: ordinary
    text: two parts of the program chose different platforms for OpenGL
    fix: Set PYOPENGL_PLATFORM and MUJOCO_GL to the same value, egl or osmesa, before the program starts, and remove any line of the program that sets another.
    source:
      - "mujoco 3.17.0 wheel:mujoco/egl/__init__.py"
      - "https://github.com/IDEA-Research/OSX/issues/36"
      - "https://github.com/google-deepmind/mujoco/issues/791"
  - id: egl-no-device
    match:
      - "Cannot initialize a {EGL device|headless EGL} display"
      - "err = {12289|EGL_NOT_INITIALIZED}, baseOperation = eglInitialize"
      - "Exception: eglInitialize failed"
      - "ValueError: Invalid device ID (0)"
    cause: library-path
    topic: opengl
    run: apt-get install -y libosmesa6 && export PYOPENGL_PLATFORM=osmesa MUJOCO_GL=osmesa
    text: EGL finds no device, because the EGL part of the GPU's driver is not installed or not passed to this container. OSMesa renders without it, on the CPU.
    fix: >-
      To render on the GPU, install the driver's OpenGL libraries, or start the container with -e NVIDIA_DRIVER_CAPABILITIES=all.
      /usr/share/glvnd/egl_vendor.d/10_nvidia.json must name libEGL_nvidia.so.0.
    source:
      - "mujoco 3.17.0 wheel:mujoco/egl/__init__.py"
      - "dm_control 1.0.54 wheel:dm_control/_render/pyopengl/egl_renderer.py"
      - "https://github.com/NVIDIA/libglvnd/issues/174"
      - "https://github.com/akatz-ai/ComfyUI-Depthflow-Nodes/issues/8"
      - "https://github.com/NVIDIA/nvidia-docker/issues/1520"
      - "https://github.com/vision-x-nyu/image-sculpting/issues/5"
  - id: egl-library
    match: ["Unable to load EGL library", "NoneType object has no attribute eglQueryString"]
    cause: library-path
    topic: opengl
    text: The program renders through EGL, and PyOpenGL cannot load that library.
    fix: On Linux, run "apt-get install -y libegl1 libgl1". Windows and macOS have no EGL, so there remove the line that sets PYOPENGL_PLATFORM to egl.
    source:
      - "https://github.com/vchoutas/expose/issues/62"
      - "https://github.com/Lifelong-Robot-Learning/LIBERO/issues/91"
  - id: opengl-library
    match: ["NoneType object has no attribute glGetError", "Unable to load OpenGL library"]
    cause: library-path
    topic: opengl
    run: apt-get install -y libosmesa6-dev libgl1
    text: PyOpenGL cannot load the OpenGL library of its platform, which is most often OSMesa.
    fix: Without root, run "conda install -c conda-forge mesalib". On Windows and macOS, remove the line that sets PYOPENGL_PLATFORM.
    source:
      - "https://github.com/NM512/dreamerv3-torch/issues/65"
      - "https://github.com/mcfletch/pyopengl/issues/62"
  - id: pyopengl-old
    match: ["cannot import name OSMesaCreateContextAttribs"]
    cause: dependency-mismatch
    topic: pyopengl
    install: [--upgrade, "pyopengl<4"]
    text: pyrender needs a newer PyOpenGL for OSMesa than the one that it pins.
    fix: On a machine with a GPU, export PYOPENGL_PLATFORM=egl.
    source:
      - "https://github.com/mmatl/pyrender/issues/210"
      - "pyopengl 3.1.10 wheel:OpenGL/raw/osmesa/mesa.py"
  - id: glu-library
    match: ["Library GLU not found"]
    cause: library-path
    topic: opengl
    run: apt-get install -y libglu1-mesa
    text: pyglet cannot find OpenGL's utility library.
    fix: Install your system's package of GLU.
    source: "pyglet 1.5.27 wheel:pyglet/lib.py"
  - id: nvdiffrast-opengl
    match: ["OpenGL 4.4 or later is required", "glutil.cpp:{:version}] {eglInitialize|eglCreateContext}() failed"]
    cause: library-path
    topic: opengl
    text: nvdiffrast's OpenGL rasteriser cannot reach the OpenGL part of NVIDIA's driver, which servers and containers often lack.
    fix: Replace dr.RasterizeGLContext() by dr.RasterizeCudaContext(), which needs no OpenGL.
    source:
      - "https://github.com/NVlabs/nvdiffrast/issues/99"
      - "https://github.com/NVlabs/nvdiffrast/issues/58"
  - id: mesa-driver
    match: ["MESA-LOADER: failed to open {swrast|iris|radeonsi|i965|crocus|nouveau}", "libGL error: failed to load driver: {swrast|iris|radeonsi}"]
    role: symptom
    cause: libstdcxx-too-old
    survives: true
    conda: [libstdcxx-ng]
    text: Mesa could not load its driver. Under conda, most often the environment's libstdc++ is older than the system's driver needs.
    fix: Export LD_PRELOAD=/usr/lib/x86_64-linux-gnu/libstdc++.so.6. Without conda, install libgl1-mesa-dri. With LIBGL_DEBUG=verbose, Mesa prints the reason.
    source:
      - "https://github.com/conda-forge/ctng-compilers-feedstock/issues/95"
      - "https://github.com/hdl/conda-eda/issues/312"
  - id: vulkan-no-driver
    match: ["{createInstanceUnique|createInstance}: ErrorIncompatibleDriver", "{failed with|failed with VK_|VkResult:} ERROR_INCOMPATIBLE_DRIVER"]
    cause: library-path
    topic: vulkan
    text: Vulkan finds no driver. The graphics part of the GPU's driver, or the file that names it, is not installed or not passed to this container.
    fix: >-
      In Docker, add --runtime=nvidia -e NVIDIA_DRIVER_CAPABILITIES=all. On a host, install libvulkan1 and the driver's OpenGL libraries, and make
      /usr/share/vulkan/icd.d/nvidia_icd.json name libGLX_nvidia.so.0.
    source:
      - "https://github.com/mani-skill/ManiSkill/issues/1374"
      - "https://github.com/NVIDIA/nvidia-container-toolkit/issues/191"
      - "https://github.com/mit-aera/FlightGoggles/issues/131"
      - "https://github.com/AgibotTech/genie_sim/issues/30"

  - id: matplotlib-no-display
    match: ["no display name and no $DISPLAY environment variable"]
    role: ordinary
    text: the program opens a window, and there is no display
    fix: For matplotlib, export MPLBACKEND=Agg. Otherwise connect with "ssh -X", or start the program with "xvfb-run -a".
    source: "https://github.com/rajanil/fastStructure/issues/36"
  - id: no-display
    match:
      - "{qt.qpa.xcb|QXcbConnection}: could not connect to display"
      - ": cannot connect to X server"
      - "NoSuchDisplayException: Cannot connect to"
      - "GLFW Error: X11: {The DISPLAY environment variable is missing|Failed to open display}"
      - "{Could not init glfw|Failed to initialize Pyglet window with an OpenGL}"
    role: ordinary
    text: the program opens a window, and there is no display
    fix: >-
      Run "apt-get install -y xvfb" and start the program with "xvfb-run -a", or turn its windows off. To see them, connect with "ssh -X",
      or give a container -e DISPLAY -v /tmp/.X11-unix:/tmp/.X11-unix.
    source:
      - "https://github.com/ipython/ipython/issues/10627"
      - "https://github.com/XENON1T/pax/issues/492"
      - "https://github.com/cvg/nicer-slam/issues/8"
      - "https://github.com/ubc-vision/COTR/issues/6"
      - "pyglet 1.5.27 wheel:pyglet/canvas/xlib.py"
      - "pyrender 0.1.45 wheel:pyrender/platforms/pyglet_platform.py"
  - id: qt-cursor
    match: ["xcb-cursor0 or libxcb-cursor0 is needed to load the Qt xcb platform plugin"]
    role: hint # Qt says this whenever the plug-in fails, also for want of a display
    cause: library-path
    topic: qt
    run: apt-get install -y libxcb-cursor0
    text: Qt could not load its plug-in for X, which from Qt 6.5 needs libxcb-cursor.
    fix: If that is installed, QT_DEBUG_PLUGINS=1 shows which library is missing.
    source: "https://github.com/ActivityWatch/activitywatch/issues/960"
  - id: qt-plugin
    match: ["Could not load the Qt platform plugin xcb in even though it was found"]
    role: hint
    cause: library-path
    topic: qt
    run: apt-get install -y libxcb-xinerama0 libxcb-cursor0 libxkbcommon-x11-0 libxcb-icccm4 libxcb-keysyms1 libxcb-image0 libxcb-render-util0 libxcb-shape0
    text: Qt could not load its plug-in for X. Most often a library of XCB that it needs is not installed.
    fix: Without a display, export QT_QPA_PLATFORM=offscreen. QT_DEBUG_PLUGINS=1 shows which library is missing.
    source:
      - "https://github.com/rsusik/screenpen/issues/8"
      - "https://github.com/jurplel/install-qt-action/issues/126"
  - id: opencv-headless
    match: ["The function is not implemented. Rebuild the library with Windows, GTK+"]
    cause: dependency-mismatch
    topic: opencv
    remove: [opencv-python, opencv-python-headless, opencv-contrib-python-headless]
    install: [opencv-python]
    text: The program opens a window, and the OpenCV that it imports was built without windows, as the headless packages are.
    fix: Without a display, replace cv2.imshow by cv2.imwrite, and remove cv2.waitKey and cv2.destroyAllWindows.
    source: "https://github.com/opencv/opencv-python/issues/18"

  - id: mujoco-py-glew
    match: ["GLEW {initalization|initialization} error: Missing GL version"]
    cause: library-path
    topic: opengl
    run: apt-get install -y libglew-dev && export LD_PRELOAD=/usr/lib/x86_64-linux-gnu/libGLEW.so
    text: MuJoCo loaded a GLEW that does not fit the OpenGL context. A window needs the system's, and rendering off screen needs MuJoCo's own.
    fix: If that is already preloaded and the program opens no window, unset LD_PRELOAD.
    source:
      - "https://github.com/openai/mujoco-py/issues/268"
      - "https://github.com/ARISE-Initiative/robomimic/issues/44"
  - id: mujoco-py-absent
    match: ["You appear to be missing MuJoCo"]
    cause: library-path
    topic: mujoco
    text: mujoco-py holds only the bindings, and MuJoCo itself is not where it looks.
    fix: Unpack MuJoCo into the folder that the message names (2.1.0 into ~/.mujoco/mujoco210), and add its bin folder to LD_LIBRARY_PATH.
    source: "mujoco_py 2.1.2.14 wheel:mujoco_py/utils.py"
  - id: mujoco-py-path
    match: ["Please add following line to .bashrc: export LD_LIBRARY_PATH=$LD_LIBRARY_PATH:{folder:path}"]
    cause: library-path
    topic: mujoco
    run: export LD_LIBRARY_PATH="$LD_LIBRARY_PATH":{folder|quote}
    text: mujoco-py requires {folder} on LD_LIBRARY_PATH.
    fix: An IDE or a notebook does not read .bashrc, so set the variable in its own settings.
    source: "mujoco_py 2.1.2.14 wheel:mujoco_py/builder.py"
  - id: isaacgym-order
    match: ["PyTorch was imported before isaacgym modules"]
    role: ordinary
    text: Isaac Gym must be imported before PyTorch
    fix: Make "import isaacgym" the first import of the program.
    source: "https://github.com/PKU-MARL/DexterousHands/issues/1"
