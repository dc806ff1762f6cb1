# Audio and video back ends that are not installed.
messages:
  - id: sndfile-absent
    match: ["OSError: sndfile library not found"]
    cause: library-path
    topic: libsndfile
    run: apt-get install -y libsndfile1
    text: soundfile needs the system's libsndfile.
    fix: Without root, run "conda install -c conda-forge libsndfile".
    source: "https://github.com/f90/Wave-U-Net-Pytorch/issues/11"
  - id: portaudio-absent
    match: ["PortAudio library not found"]
    cause: library-path
    run: apt-get install -y libportaudio2
    text: sounddevice needs the system's PortAudio.
    fix: Without root, run "conda install -c conda-forge portaudio".
    source: "sounddevice 0.5.6 wheel:sounddevice.py"
  - id: espeak-absent
    match: ["espeak not installed on your system"]
    cause: library-path
    run: apt-get install -y espeak-ng
    text: phonemizer needs the library of eSpeak.
    fix: On Windows or macOS, install eSpeak NG, and set PHONEMIZER_ESPEAK_LIBRARY to its library's file.
    source: "phonemizer 3.6.0 wheel:phonemizer/backend/base.py"
  - id: torchaudio-backend
    match: ["Couldn't find appropriate backend to handle uri", "No audio I/O backend is available"]
    cause: dependency-mismatch
    topic: audio
    install: [soundfile]
    text: torchaudio has no back end that reads this file.
    fix: For a format that soundfile lacks, such as M4A, install FFmpeg's libraries.
    source: "torchaudio 2.5.1 wheel:torchaudio/_backend/utils.py and torchaudio/backend/_no_backend.py"
  - id: torchaudio-ffmpeg
    match: ["Failed to {intialize|initialize} FFmpeg extension"]
    role: symptom
    cause: library-path
    topic: ffmpeg
    conda: ["ffmpeg<7"]
    text: torchaudio found none of the releases of FFmpeg's libraries that it was built for.
    fix: Install one of the releases that the message lists, with its shared libraries.
    source: "torchaudio 2.5.1 wheel:torio/_extension/utils.py"
  - id: audioread-backend
    match: ["audioread.{exceptions.|}NoBackendError"]
    role: symptom
    cause: library-path
    topic: ffmpeg
    run: apt-get install -y ffmpeg
    text: No decoder could read the audio file. Either FFmpeg is not on PATH, or the file is damaged.
    fix: On Windows or without root, run "conda install -c conda-forge ffmpeg".
    source: "audioread 3.1.0 wheel:audioread/exceptions.py"
  - id: pydub-ffmpeg
    match: ["Couldn't find {ffmpeg or avconv|ffprobe or avprobe} - defaulting to"]
    role: hint
    cause: library-path
    topic: ffmpeg
    run: apt-get install -y ffmpeg
    text: FFmpeg's programs are not on PATH, so pydub reads only WAV files.
    fix: On Windows or without root, run "conda install -c conda-forge ffmpeg".
    source: "pydub 0.25.1 wheel:pydub/utils.py"
  - id: pyav-absent
    match: ["PyAV is not installed, and is necessary for the video operations"]
    cause: dependency-mismatch
    topic: av
    install: [av]
    text: torchvision reads and writes video through PyAV, which is not installed or does not load.
    fix: With conda, run "conda install -c conda-forge av".
    source: "torchvision 0.20.1 wheel:torchvision/io/video.py"
  - id: imageio-video
    match: ["Could not find a backend to open ...{.mp4|.avi|.mov|.mkv|.webm} with iomode"]
    cause: dependency-mismatch
    topic: imageio
    install: ["imageio[ffmpeg]"]
    text: imageio has no plug-in for video.
    fix: If imageio-ffmpeg is installed, the file is missing or damaged.
    source: "imageio 2.31.0 wheel:imageio/core/imopen.py"
