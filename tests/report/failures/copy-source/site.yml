- hosts: localhost
  gather_facts: false
  tasks:
    - name: Install the banner
      ansible.builtin.copy:
        src: banner.yml
        dest: banner.out
